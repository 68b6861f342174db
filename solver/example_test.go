package solver_test

import (
	"fmt"
	"log"
	"math/big"

	"github.com/hanoi-explorer/hanoi/solver"
)

func Example() {
	p, err := solver.New(solver.Options{N: "64"})
	if err != nil {
		log.Fatal(err)
	}
	m, err := p.ParseMove("2^63+5")
	if err != nil {
		log.Fatal(err)
	}
	last, _ := p.Around(m)
	fmt.Println(p.StateAt(m).Counts(p.Poles()), *last)
	// Output: [1 61 2] {1 A B}
}

func ExamplePuzzle_Moves() {
	p, err := solver.New(solver.Options{Start: "ACC", Goal: "CAA"})
	if err != nil {
		log.Fatal(err)
	}
	for move := range p.Moves(big.NewInt(0)) {
		fmt.Printf("disk %d from %v to %v\n", move.Disk, move.From, move.To)
	}
	// Output:
	// disk 3 from A to B
	// disk 1 from C to B
	// disk 2 from C to A
	// disk 1 from B to A
	// disk 3 from B to C
}

func ExampleFrameStewart() {
	fmt.Println(solver.FrameStewart(64, 4))
	// Output: 18433 53 true
}
