package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// job is one run of a program.
type job struct {
	args  []string
	stdin string // a file, if any
}

// run runs the job to its end, and calls watch once it has started. Both arguments may be nil.
func (j job) run(stdout io.Writer, watch func(pid int)) error {
	cmd := exec.Command(j.args[0], j.args[1:]...)
	cmd.Stdout, cmd.Stderr = stdout, os.Stderr
	if j.stdin != "" {
		in, err := os.Open(j.stdin)
		if err != nil {
			return err
		}
		defer in.Close()
		cmd.Stdin = in
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	if watch != nil {
		watch(cmd.Process.Pid)
	}
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("%v: %w", j.args, err)
	}
	return nil
}

func (j job) save(path string) error {
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	defer out.Close()
	return j.run(out, nil)
}

func (j job) checksum() (uint32, error) {
	sum := crc32.NewIEEE()
	err := j.run(sum, nil)
	return sum.Sum32(), err
}

// peakMiB returns the job's peak resident memory, or 0 where there is no /proc. It polls,
// because the figure that the system gives at exit starts from the size of this process.
func (j job) peakMiB() (float64, error) {
	var kib float64
	err := j.run(nil, func(pid int) {
		for {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			_, peak, _ := strings.Cut(string(status), "VmHWM:")
			if _, err := fmt.Sscan(peak, &kib); err != nil {
				return // it has exited
			}
			time.Sleep(100 * time.Microsecond)
		}
	})
	return kib / 1024, err
}

// runTool runs a build tool, and shows what it says.
func runTool(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd.Args[0], err)
	}
	return nil
}
