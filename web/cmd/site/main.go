// Command site builds dist/, packs it into release/ and serves it on loopback.
// Run it from the project's root.
//
//	site build VERSION
//	site package VERSION
//	site serve PORT
package main

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"
)

const dist = "dist"

func main() {
	log.SetFlags(0)
	commands := map[string]func(string) error{"build": build, "package": packages, "serve": serve}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: site build VERSION | site package VERSION | site serve PORT")
	}
	if err := commands[os.Args[1]](os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// serve takes any free port if the one asked for is in use.
func serve(port string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:"+port)
	if err != nil {
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return err
		}
	}
	fmt.Printf("Hanoi Explorer is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(dist)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
