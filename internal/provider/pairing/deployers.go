package pairing

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/slipway-cd/slipway/internal/model/changes"
)

// A process writes its half to disk before it reads the others', so at least one of any two aliases sees both.
// cluster is the API server's address, or empty if that is not known.

// Depart records a cascade, and returns the creates of this plan that would deploy its workloads again.
// refreshed says whether this process has refreshed the resource.
func (p *Plan) Depart(cluster string, gone changes.Deployer, refreshed bool) []changes.Deployer {
	here := p.deployers.Destroy(gone, changes.Redeploys)
	// terraform destroy refreshes by way of an ordinary plan, which it drops. It then plans again, without a refresh or a create.
	if !refreshed && runHasRefreshed() {
		return here
	}
	writeHalf(cluster, "gone", gone)
	elsewhere := slices.DeleteFunc(othersHalves(cluster, "fresh"), func(fresh changes.Deployer) bool { return !changes.Redeploys(gone, fresh) })
	return append(here, elsewhere...)
}

// Arrive records a create, and returns the cascades of this plan whose workloads it would deploy again.
func (p *Plan) Arrive(cluster string, fresh changes.Deployer) []changes.Deployer {
	writeHalf(cluster, "fresh", fresh)
	elsewhere := slices.DeleteFunc(othersHalves(cluster, "gone"), func(gone changes.Deployer) bool { return !changes.Redeploys(gone, fresh) })
	// The apply plans a replacement again, in a new process and as a plain create. Its plan has judged it.
	judged := func(planned changes.Deployer) bool { return planned.NameOnly && planned.Name.Equal(fresh.Name) }
	if len(elsewhere) > 0 && slices.ContainsFunc(othersHalves(cluster, "fresh"), judged) {
		elsewhere = nil
	}
	return append(p.deployers.Create(fresh, changes.Redeploys), elsewhere...)
}

// runDir is the directory that the provider processes of this run share.
var runDir = sync.OnceValue(func() string { return makeRunDir(Dir()) })

// makeRunDir uses the temporary directory if notes cannot be written. A half that is lost would let a refactor delete workloads.
func makeRunDir(notes string) string {
	dir := runDirIn(filepath.Join(notes, "runs"))
	if os.MkdirAll(dir, 0o700) != nil {
		dir = runDirIn(filepath.Join(os.TempDir(), fmt.Sprint("slipway-runs-", os.Getuid(), "-", FileName(notes))))
	}
	return dir
}

// runDirIn names the directory of the Terraform process that started this one, and removes those of earlier days.
func runDirIn(runs string) string {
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
	return filepath.Join(runs, FileName(fmt.Sprint(os.Getppid(), " ", started)))
}

// NoteRefresh tells the later processes of this run that one before them has refreshed.
var NoteRefresh = sync.OnceFunc(func() { _ = os.MkdirAll(filepath.Join(runDir(), "refreshed"), 0o700) })

func runHasRefreshed() bool {
	_, err := os.Stat(filepath.Join(runDir(), "refreshed"))
	return err == nil
}

// FirstInRun reports whether no process of this run has asked about that object of the cluster before.
func FirstInRun(cluster, object string) bool {
	dir := halvesDir(cluster, "seen")
	return os.MkdirAll(dir, 0o700) != nil || !errors.Is(os.Mkdir(filepath.Join(dir, FileName(object)), 0o700), fs.ErrExist)
}

// halvesDir holds one file for each process that plans for the cluster.
func halvesDir(cluster, side string) string {
	return filepath.Join(runDir(), FileName(strings.TrimRight(cluster, "/")), side)
}

func writeHalf(cluster, side string, half changes.Deployer) {
	if cluster == "" || os.MkdirAll(halvesDir(cluster, side), 0o700) != nil {
		return
	}
	if file, err := os.OpenFile(filepath.Join(halvesDir(cluster, side), strconv.Itoa(os.Getpid())), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_ = json.NewEncoder(file).Encode(half)
		_ = file.Close()
	}
}

func othersHalves(cluster, side string) (halves []changes.Deployer) {
	dir := halvesDir(cluster, side)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() == strconv.Itoa(os.Getpid()) {
			continue
		}
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		for line := range bytes.Lines(text) {
			if half := (changes.Deployer{}); json.Unmarshal(line, &half) == nil {
				halves = append(halves, half)
			}
		}
	}
	return halves
}
