package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
)

// deflate gzips data with libdeflate, whose search for matches saves 65 KB of the page over compress/gzip.
func deflate(data []byte) ([]byte, error) {
	const program = `import { gzip } from "libdeflate";
		import { buffer } from "node:stream/consumers";
		process.stdout.write(gzip(await buffer(process.stdin), 12));`
	cmd := exec.Command("node", "--input-type=module", "--eval", program)
	cmd.Dir, cmd.Stdin, cmd.Stderr = "web", bytes.NewReader(data), os.Stderr
	zipped, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("compressing the wasm: %w", err)
	}
	return zipped, nil
}

// pack spells data with two characters for every 13 bits, which is 8% shorter than base64.
// The 91 digits are printable ASCII but for ", < and \. web/src/engine/unpack.ts reads them.
func pack(data []byte) string {
	var digits, text []byte
	for c := byte('!'); c <= '~'; c++ {
		if c != '"' && c != '<' && c != '\\' {
			digits = append(digits, c)
		}
	}
	// The length comes first, since the last digits may hold a byte of padding.
	sized := append(binary.LittleEndian.AppendUint32(nil, uint32(len(data))), data...)
	held, bits := 0, 0
	for _, b := range append(sized, 0, 0) {
		if held, bits = held|int(b)<<bits, bits+8; bits >= 13 {
			text = append(text, digits[held&8191%91], digits[held&8191/91])
			held, bits = held>>13, bits-13
		}
	}
	return string(text)
}
