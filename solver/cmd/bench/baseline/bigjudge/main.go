// Bigjudge is the baseline for "hanoi judge": the usual Go solution, with buffered input
// and output and a math/big step for each disk. It does not check its input.
package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for {
		var n int
		var m big.Int
		if _, err := fmt.Fscan(in, &n, &m); err != nil || n == 0 {
			return
		}
		var counts [3]int
		from, spare, to := 0, 1+n%2, 2-n%2
		for disk := n; disk > 0; disk-- {
			half := new(big.Int).Lsh(big.NewInt(1), uint(disk-1))
			if m.Cmp(half) < 0 {
				counts[from]++
				spare, to = to, spare
			} else {
				counts[to]++
				m.Sub(&m, half)
				from, spare = spare, from
			}
		}
		fmt.Fprintln(out, counts[0], counts[1], counts[2])
	}
}
