package provider

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
)

// Each provider alias is a process of its own, so the halves of a refactor that
// changes the alias too can meet only on disk. A process writes its half before it
// reads the others', so at least one of any two sees both.

// planDeparture records the cascade of the resource with that id, and returns the creates of this plan that would deploy its workloads again.
func (c *connection) planDeparture(id string, gone deployer) []deployer {
	here := c.deployers.destroy(gone, redeploys)
	// terraform destroy refreshes by way of an ordinary plan, which it drops. It then plans again, without a refresh or a create.
	if !c.phase.hasRefreshed(id) && runHasRefreshed() {
		return here
	}
	c.noteHalf("gone", gone)
	elsewhere := slices.DeleteFunc(c.othersHalves("fresh"), func(fresh deployer) bool { return !redeploys(gone, fresh) })
	return append(here, elsewhere...)
}

// planArrival records a create, and returns the cascades of this plan whose workloads it would deploy again.
func (c *connection) planArrival(fresh deployer) []deployer {
	c.noteHalf("fresh", fresh)
	elsewhere := slices.DeleteFunc(c.othersHalves("gone"), func(gone deployer) bool { return !redeploys(gone, fresh) })
	// The apply plans a replacement again, in a new process and as a plain create. Its plan has judged it.
	if len(elsewhere) > 0 && slices.ContainsFunc(c.othersHalves("fresh"), func(planned deployer) bool { return planned.NameOnly && planned.Name.Equal(fresh.Name) }) {
		elsewhere = nil
	}
	return append(c.deployers.create(fresh, redeploys), elsewhere...)
}

// runDir is the directory of the Terraform process that started this one. Those of earlier days are removed.
var runDir = sync.OnceValue(func() string {
	runs := filepath.Join(notesDir(), "runs")
	entries, _ := os.ReadDir(runs)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(runs, entry.Name()))
		}
	}
	// In a container, Terraform has the same ID each time, but Linux also tells when it started.
	const startTime = 19 // Its place among the fields that follow the program's name.
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", os.Getppid()))
	started := ""
	if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > startTime {
		started = string(fields[startTime])
	}
	return filepath.Join(runs, digestName(fmt.Sprint(os.Getppid(), " ", started)))
})

// noteRefresh tells the later processes of this run that one before them has refreshed.
var noteRefresh = sync.OnceFunc(func() { _ = os.MkdirAll(filepath.Join(runDir(), "refreshed"), 0o700) })

func runHasRefreshed() bool {
	_, err := os.Stat(filepath.Join(runDir(), "refreshed"))
	return err == nil
}

// halvesDir holds one file for each process that plans for this cluster. It is empty if the cluster is not known.
func (c *connection) halvesDir(side string) string {
	client := c.client(new(diag.Diagnostics))
	if client == nil {
		return ""
	}
	return filepath.Join(runDir(), digestName(strings.TrimRight(client.Config().Host, "/")), side)
}

func (c *connection) noteHalf(side string, half deployer) {
	dir := c.halvesDir(side)
	if dir == "" || os.MkdirAll(dir, 0o700) != nil {
		return
	}
	if file, err := os.OpenFile(filepath.Join(dir, strconv.Itoa(os.Getpid())), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_ = json.NewEncoder(file).Encode(half)
		_ = file.Close()
	}
}

func (c *connection) othersHalves(side string) (halves []deployer) {
	dir := c.halvesDir(side)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() == strconv.Itoa(os.Getpid()) {
			continue
		}
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		for line := range bytes.Lines(text) {
			if half := (deployer{}); json.Unmarshal(line, &half) == nil {
				halves = append(halves, half)
			}
		}
	}
	return halves
}
