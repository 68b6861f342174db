package judge_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/judge"
)

func ExampleAnswer() {
	err := judge.Answer(os.Stdout, strings.NewReader("3 5\n64 2\n8 45\n3 8\n0 0\n"), judge.Events{})
	fmt.Println(err)
	// Output:
	// 1 1 1
	// 62 1 1
	// 4 2 2
	// Line 4: There is no move 8 with 3 disks: the last move is 7. Use a smaller number, or "end".
}

func ExampleEvents() {
	_ = judge.Answer(os.Stdout, strings.NewReader("disks,move\n3,-1\n3,end\n"), judge.Events{
		Note: func(line int, message string) { fmt.Println(line, message) },
		BadLine: func(err *solver.Error) error {
			fmt.Print(err.Line, " ", err.Message) // the empty answer ends the line
			return nil
		},
	})
	// Output:
	// 1 Skipped "disks,move" as a title or header.
	// 2 "-1" is below zero. Use 0 or more.
	// 0 3 0
}

func ExampleParseLine() {
	fmt.Println(judge.ParseLine(`64;"2^64 - 1" # the legend's last move`))
	// Output: 64 18446744073709551615 <nil>
}
