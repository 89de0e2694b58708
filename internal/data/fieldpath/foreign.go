package fieldpath

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/itchyny/gojq"
)

const (
	queryTimeout    = 3 * time.Second
	maxQueryResults = 100_000
)

// ErrQueryFails is the error of a valid jq expression that does not fit an object, as when it
// iterates over a field that is absent. Argo CD then ignores nothing for that expression.
var ErrQueryFails = errors.New("the jq expression fails on this object")

// AtPointer returns the path that a JSON pointer (RFC 6901) leads to in root, or
// nothing if root has no value there. The empty pointer matches nothing.
func AtPointer(root map[string]any, pointer string) []Path {
	rest, ok := strings.CutPrefix(pointer, "/")
	if !ok {
		return nil
	}
	var path Path
	var at any = root
	for token := range strings.SplitSeq(rest, "/") {
		var step any = strings.ReplaceAll(strings.ReplaceAll(token, "~1", "/"), "~0", "~")
		if _, isList := at.([]any); isList {
			if index, err := strconv.Atoi(token); err == nil {
				step = index
			}
		}
		if path, at, ok = descend(path, at, step); !ok {
			return nil
		}
	}
	return []Path{path}
}

// AtQuery returns the paths in root that a jq path expression selects, which are those
// that del(EXPRESSION) would remove. The expression cannot read the environment or
// files, and is stopped after a few seconds. No error quotes a value from root.
func AtQuery(root map[string]any, jq string) ([]Path, error) {
	query, err := gojq.Parse("path(" + jq + ")")
	if err != nil {
		return nil, fmt.Errorf("not a jq expression: %w", err)
	}
	code, err := gojq.Compile(query)
	if err != nil {
		return nil, fmt.Errorf("not a jq expression: %w", err)
	}
	// gojq takes only the types that package json produces.
	var input any
	if text, err := json.Marshal(root); err != nil || json.Unmarshal(text, &input) != nil {
		return nil, errors.New("the object is not JSON")
	}
	ctx, cancel := context.WithTimeout(context.Background(), queryTimeout)
	defer cancel()
	var paths []Path
	results := code.RunWithContext(ctx, input)
	for range maxQueryResults {
		result, more := results.Next()
		if !more {
			return paths, nil
		}
		steps, ok := result.([]any)
		if !ok && ctx.Err() != nil {
			return nil, fmt.Errorf("the jq expression did not finish in %s", queryTimeout)
		}
		if !ok {
			return nil, ErrQueryFails
		}
		paths = append(paths, existing(nil, root, steps)...)
	}
	return nil, fmt.Errorf("the jq expression selects more than %d values", maxQueryResults)
}

// existing follows the steps of a jq path from a value, and returns the paths that lead to something.
func existing(path Path, at any, steps []any) []Path {
	if len(steps) == 0 {
		return []Path{path}
	}
	slice, isSlice := steps[0].(map[string]any)
	if !isSlice {
		if path, at, ok := descend(path, at, steps[0]); ok {
			return existing(path, at, steps[1:])
		}
		return nil
	}
	list, _ := at.([]any)
	start := max(0, position(slice["start"], len(list), 0))
	end := min(len(list), position(slice["end"], len(list), len(list)))
	if start >= end {
		return nil
	}
	paths := existing(path, list[start:end], steps[1:])
	if len(steps) == 1 {
		paths = nil
		for i := range end - start {
			paths = append(paths, path.Index(i))
		}
	}
	for i := range paths {
		paths[i] = slices.Clone(paths[i])
		paths[i][len(path)].Index += start
	}
	return paths
}

// descend takes one step, which is a key or an index.
func descend(path Path, at, step any) (Path, any, bool) {
	switch at := at.(type) {
	case map[string]any:
		if key, ok := step.(string); ok {
			value, ok := at[key]
			return path.Key(key), value, ok
		}
	case []any:
		if i := position(step, len(at), -1); i >= 0 && i < len(at) {
			return path.Index(i), at[i], true
		}
	}
	return nil, nil, false
}

// position reads an index, which counts from the end if it is negative.
func position(index any, length, otherwise int) int {
	i, err := strconv.Atoi(fmt.Sprint(index))
	if err != nil {
		return otherwise
	}
	if i < 0 {
		return i + length
	}
	return i
}
