package proc_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/sandbox/proc"
)

// TestMain doubles as a parent that starts a child and a grandchild, prints its scope's directory, and waits.
func TestMain(m *testing.M) {
	if os.Getenv("PROC_TEST_PARENT") == "" {
		os.Exit(m.Run())
	}
	scope, err := proc.NewScope("slipway-proc-")
	if err != nil {
		panic(err)
	}
	cmd := exec.Command("sh", "-c", `sleep 600 & read -r _; echo "$0"; wait`, scope.Dir) //nolint:noctx // It is to be killed.
	cmd.Stdout = os.Stdout
	started, err := cmd.StdinPipe()
	if err != nil {
		panic(err)
	}
	child, err := scope.Start(cmd)
	if err != nil {
		panic(err)
	}
	fmt.Fprintln(started)
	_ = child.Wait()
}

func TestNothingIsLeftWhenTheParentIsKilled(t *testing.T) {
	// Every descendant holds the write end, so the pipe closes only when all of them are gone.
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	parent := exec.CommandContext(t.Context(), os.Args[0])
	parent.Env, parent.Stdout = append(os.Environ(), "PROC_TEST_PARENT=1"), writer
	if err := parent.Start(); err != nil {
		t.Fatal(err)
	}
	writer.Close()
	deadline := time.Now().Add(time.Minute)
	if err := reader.SetDeadline(deadline); err != nil {
		t.Fatal(err)
	}
	line, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	dir := strings.TrimSpace(line)
	if _, err := os.Stat(dir); err != nil {
		t.Fatal(err)
	}

	if err := parent.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = parent.Wait()
	if _, err := io.ReadAll(reader); err != nil {
		t.Errorf("a descendant outlives the parent: %v", err)
	}
	for _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist); _, err = os.Stat(dir) {
		if time.Now().After(deadline) {
			t.Fatalf("%s is still there", dir)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
