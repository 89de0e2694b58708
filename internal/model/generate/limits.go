package generate

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// Templates are users' text and run in this process, so what one set may cost is bounded.
const (
	maxApplications = 5_000
	maxCombinations = 50_000
	maxValueBytes   = 16 << 20  // of one text, argument or result
	maxTotalBytes   = 256 << 20 // of all that is produced, intermediate results included
	maxSteps        = 2_000_000 // function calls, turns of a loop and pieces of output
	maxCalls        = 1_000     // of defined templates, from one text
	maxDepth        = 100       // of a value, or of the blocks in a template
	maxTime         = 10 * time.Second
	// entryBytes is what a value counts for beyond its text.
	entryBytes = 16
)

var (
	errTooLarge = &UnsupportedError{What: "a set that produces so much data: the limits are 16 MiB and 100 levels for one value, and 256 MiB in all"}
	errTooLong  = &UnsupportedError{What: "templates that run for so long: the limits are 2 million steps, 10 seconds, and 1000 calls of defined templates"}
)

// budget counts what a set has cost so far. Time counts only while a template runs.
type budget struct {
	ctx                 context.Context
	bytes, steps, calls int
	elapsed             time.Duration
	started             time.Time
}

// spend counts one step that produced v.
func (b *budget) spend(v any) error {
	size := sizeOf(reflect.ValueOf(v), 0)
	b.bytes += size
	b.steps++
	switch {
	case size > maxValueBytes || b.bytes > maxTotalBytes:
		return errTooLarge
	case b.steps > maxSteps || b.calls > maxCalls || !b.started.IsZero() && b.elapsed+time.Since(b.started) > maxTime:
		return errTooLong
	}
	return b.ctx.Err()
}

// sizeOf measures a value of any type. It stops once past the limit, as a map that holds itself is.
func sizeOf(v reflect.Value, depth int) int {
	if depth > maxDepth {
		return maxValueBytes + 1
	}
	size := entryBytes
	switch v.Kind() {
	case reflect.Interface:
		return sizeOf(v.Elem(), depth)
	case reflect.String:
		size += v.Len()
	case reflect.Slice:
		for i := 0; i < v.Len() && size <= maxValueBytes; i++ {
			size += sizeOf(v.Index(i), depth+1)
		}
	case reflect.Map:
		for entries := v.MapRange(); size <= maxValueBytes && entries.Next(); {
			size += sizeOf(entries.Key(), depth+1) + sizeOf(entries.Value(), depth+1)
		}
	}
	return size
}

// output collects a template's text.
type output struct {
	*budget
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	if o.text.Len()+len(p) > maxValueBytes {
		return 0, errTooLarge
	}
	o.text.Write(p)
	return len(p), o.spend(string(p))
}

// guarded wraps each function so that it is counted, and refused if it could pass a limit.
// The wrappers panic, which a template turns into an error.
func (b *budget) guarded(functions template.FuncMap) template.FuncMap {
	functions["_print"] = func(v any) any { return v }
	functions["_call"] = func() string { b.calls++; return "" }
	deepCopy := functions["deepCopy"].(func(any) any)
	for name, function := range functions {
		inner := reflect.ValueOf(function)
		plainName := strings.ToLower(strings.TrimPrefix(name, "must"))
		functions[name] = reflect.MakeFunc(inner.Type(), func(args []reflect.Value) []reflect.Value {
			if inner.Type().IsVariadic() {
				rest := args[len(args)-1]
				args = slices.Clone(args[:len(args)-1])
				for i := range rest.Len() {
					args = append(args, rest.Index(i))
				}
			}
			if cost(plainName, args) > maxValueBytes {
				panic(errTooLarge)
			}
			// A merge never ends once its target has become a part of a later source.
			for i := 1; i < len(args) && strings.HasPrefix(plainName, "merge"); i++ {
				args[i] = reflect.ValueOf(deepCopy(args[i].Interface()))
			}
			results := inner.Call(args)
			if err := b.spend(results[0].Interface()); err != nil {
				panic(err)
			}
			return results
		}).Interface()
	}
	return functions
}

// cost estimates the bytes or comparisons that a call takes, before it is made.
func cost(name string, args []reflect.Value) float64 {
	var total, number float64
	sizes := []float64{1, 1}
	for _, arg := range args {
		size := float64(sizeOf(arg, 0))
		if total += size; total > maxValueBytes {
			return total
		}
		sizes = append(sizes, size-entryBytes)
		if arg = reflect.ValueOf(arg.Interface()); arg.CanInt() {
			number = max(number, math.Abs(float64(arg.Int())))
		}
	}
	slices.Sort(sizes)
	largest, second := sizes[len(sizes)-1], sizes[len(sizes)-2]
	switch {
	case name == "until" || name == "untilstep" || name == "seq":
		return number * entryBytes
	case name == "repeat":
		return number * largest
	case name == "indent" || name == "nindent":
		return number * float64(1+strings.Count(args[1].String(), "\n"))
	case name == "uniq":
		return largest * largest / (entryBytes * entryBytes)
	case name == "replace" || name == "join" || name == "wrapwith" || name == "without" || strings.HasPrefix(name, "regex"):
		return largest * second
	case name == "printf":
		// Each verb may repeat the largest argument, with each value in it padded to the width.
		verbs := strings.Split(args[0].String(), "%")[1:]
		return float64(len(verbs)) * (largest + widest(verbs, number)*max(1, largest/entryBytes))
	}
	return total
}

// widest returns the largest width or precision at the start of any of the texts. A * stands for star.
func widest(verbs []string, star float64) (width float64) {
	for _, verb := range verbs {
		flags := strings.TrimSuffix(verb, strings.TrimLeft(verb, "0123456789+-# .*[]"))
		for digits := range strings.FieldsFuncSeq(flags, func(r rune) bool { return r < '0' || r > '9' }) {
			n, _ := strconv.ParseFloat(digits, 64)
			width = max(width, n)
		}
		if strings.Contains(flags, "*") {
			width = max(width, star)
		}
	}
	return width
}

// meter rewrites a parsed template so that loops, calls of templates and printing pass through the budget too.
func meter(parsed *template.Template) error {
	command := func(name string) *parse.CommandNode {
		return &parse.CommandNode{NodeType: parse.NodeCommand, Args: []parse.Node{parse.NewIdentifier(name)}}
	}
	deepest := 0
	var walk func(list *parse.ListNode, depth int)
	walk = func(list *parse.ListNode, depth int) {
		if deepest = max(deepest, depth); list == nil || depth > maxDepth {
			return
		}
		for _, node := range list.Nodes {
			var branch parse.BranchNode
			switch node := node.(type) {
			case *parse.ActionNode:
				if len(node.Pipe.Decl) == 0 {
					node.Pipe.Cmds = append(node.Pipe.Cmds, command("_print"))
				}
			case *parse.IfNode:
				branch = node.BranchNode
			case *parse.WithNode:
				branch = node.BranchNode
			case *parse.RangeNode:
				branch = node.BranchNode
			}
			walk(branch.List, depth+1)
			walk(branch.ElseList, depth+1)
		}
		// Empty text still reaches the output, which counts it as a step.
		list.Nodes = slices.Insert(list.Nodes, 0, parse.Node(&parse.TextNode{NodeType: parse.NodeText}))
	}
	for _, defined := range parsed.Templates() {
		walk(defined.Root, 0)
		call := &parse.ActionNode{NodeType: parse.NodeAction, Pipe: &parse.PipeNode{NodeType: parse.NodePipe, Cmds: []*parse.CommandNode{command("_call")}}}
		defined.Root.Nodes = slices.Insert(defined.Root.Nodes, 0, parse.Node(call))
	}
	if deepest > maxDepth {
		return &UnsupportedError{What: "a template whose blocks nest more than 100 deep"}
	}
	return nil
}

// readYAML reads text with the controller's library, and so with its types, unless the text is too large or expands too far.
func readYAML(text string, into any) error {
	_, err := yamltext.Read(text, yamltext.LastKeyWins)
	for _, limit := range []error{yamltext.ErrTooLarge, yamltext.ErrTooMany, yamltext.ErrTooDeep, yamltext.ErrAliasBomb} {
		if errors.Is(err, limit) {
			return &UnsupportedError{What: "this YAML: " + limit.Error()}
		}
	}
	// The limits were not checked past a fault, so text with aliases goes no further.
	if err != nil && strings.Contains(text, "&") && strings.Contains(text, "*") {
		return err
	}
	return yaml.Unmarshal([]byte(text), into)
}
