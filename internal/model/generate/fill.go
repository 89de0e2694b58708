package generate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// filler fills parameters into text in one of the two template languages, within a budget.
type filler struct {
	budget
	// blank has the functions and options of Go templates. It is nil for the older language.
	blank  *template.Template
	parsed map[source]*template.Template
	// triesSkipped makes fillAll fill in the texts of a skipped map tentatively.
	triesSkipped bool
}

// A source is a template's text. A tentative one stays as it is if it needs a parameter that is missing.
type source struct {
	text      string
	tentative bool
}

func newFiller(ctx context.Context, goTemplate bool, options []string) (*filler, error) {
	f := &filler{budget: budget{ctx: ctx}, parsed: map[source]*template.Template{}}
	if !goTemplate {
		return f, nil
	}
	f.blank = template.New("").Funcs(f.guarded(functions()))
	for _, option := range options {
		if !slices.Contains([]string{"missingkey=default", "missingkey=invalid", "missingkey=zero", "missingkey=error"}, option) {
			return nil, &InvalidError{fieldpath.Keys("spec", "goTemplateOptions"), "takes only missingkey=default, invalid, zero or error"}
		}
		f.blank.Option(option)
	}
	return f, nil
}

// fillAll returns a copy of v with every string and key filled in, except at the paths that skip picks.
// Like the controller, it drops the nulls from maps.
func (f *filler) fillAll(at fieldpath.Path, v any, params object, skip func(fieldpath.Path) bool) (_ any, err error) {
	if skip != nil && skip(at) {
		return f.skipped(at, v, params)
	}
	switch v := v.(type) {
	case string:
		return f.fill(at, v, params)
	case []any:
		out := make([]any, len(v))
		for i, item := range v {
			if out[i], err = f.fillAll(at.Index(i), item, params, skip); err != nil {
				return nil, err
			}
		}
		return out, nil
	case object:
		out := make(object, len(v))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if v[key] == nil {
				continue
			}
			name, err := f.fill(at, key, params)
			if err != nil {
				return nil, err
			}
			if out[name], err = f.fillAll(at.Key(key), v[key], params, skip); err != nil {
				return nil, err
			}
		}
		return out, nil
	}
	return v, nil
}

func (f *filler) skipped(at fieldpath.Path, v any, params object) (_ any, err error) {
	texts, isMap := v.(object)
	if !isMap || !f.triesSkipped {
		return v, nil
	}
	out := maps.Clone(texts)
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if text, ok := texts[key].(string); ok {
			if out[key], err = f.fillSource(at.Key(key), source{text, true}, params); err != nil {
				return nil, err
			}
		}
	}
	return out, nil
}

func (f *filler) fill(at fieldpath.Path, text string, params object) (string, error) {
	return f.fillSource(at, source{text: text}, params)
}

func (f *filler) fillSource(at fieldpath.Path, from source, params object) (string, error) {
	text := from.text
	if !strings.Contains(text, "{{") {
		return text, nil
	}
	f.started, f.calls = time.Now(), 0
	out := &output{budget: &f.budget}
	var err error
	if f.blank == nil {
		err = substitute(out, text, params)
	} else {
		err = f.execute(out, from, params)
	}
	f.elapsed, f.started = f.elapsed+time.Since(f.started), time.Time{}
	if f.ctx.Err() != nil {
		return "", f.ctx.Err()
	}
	// The template library has no type for these, and the controller too goes by the text.
	if err != nil && from.tentative && (strings.Contains(err.Error(), "map has no entry for key") || strings.Contains(err.Error(), "can't evaluate field")) {
		return text, nil
	}
	if err != nil {
		return "", orInvalid(err, at, describe(err))
	}
	return out.text.String(), nil
}

var errUnclosed = errors.New("has a {{ that no }} closes")

// substitute fills in the older language, which leaves a tag alone unless it names a string.
func substitute(out *output, text string, params object) error {
	tagged := false
	for line := range strings.Lines(text) {
		_, rest, _ := strings.Cut(line, "{{")
		tagged = tagged || strings.Contains(rest, "}}")
	}
	for tagged && strings.Contains(text, "{{") {
		before, rest, _ := strings.Cut(text, "{{")
		tag, after, closed := strings.Cut(rest, "}}")
		if !closed {
			return errUnclosed
		}
		value, ok := params[strings.TrimSpace(tag)].(string)
		if !ok || strings.TrimSpace(tag) == "" {
			value = "{{" + tag + "}}"
		}
		if _, err := fmt.Fprint(out, before, value); err != nil {
			return err
		}
		text = after
	}
	_, err := fmt.Fprint(out, text)
	return err
}

func (f *filler) execute(out *output, from source, params object) error {
	parsed := f.parsed[from]
	if parsed == nil {
		// Each copy of the functions takes some tens of kilobytes, so only so many are kept.
		if len(f.parsed) == 500 {
			clear(f.parsed)
		}
		var err error
		if parsed, err = template.Must(f.blank.Clone()).Parse(from.text); err != nil {
			return err
		}
		if from.tentative {
			parsed.Option("missingkey=error")
		}
		if err := meter(parsed); err != nil {
			return err
		}
		f.parsed[from] = parsed
	}
	return parsed.Execute(out, params)
}

var templateFault = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^template: :(\d+)(?:.*?(error calling \w+|map has no entry for key "\w+"|function "(?:env|expandenv|getHostByName)" not defined))?`)
})

// describe keeps only those parts of a template's error that cannot hold a value.
func describe(err error) string {
	if errors.Is(err, errUnclosed) {
		return err.Error()
	}
	reason := "the template has a syntax error or an unknown function"
	if _, ok := errors.AsType[template.ExecError](err); ok {
		reason = "the template fails"
	}
	if parts := templateFault().FindStringSubmatch(err.Error()); parts != nil {
		reason = strings.TrimSuffix(reason+" in line "+parts[1]+": "+parts[2], ": ")
	}
	return reason
}

// unrepeatable lists the functions whose result depends on chance, or on the controller's clock or time zone, and those that derive keys.
const unrepeatable = `ago now date dateInZone date_in_zone htmlDate htmlDateInZone toDate mustToDate
	randAlpha randAlphaNum randAscii randBytes randInt randNumeric shuffle uuidv4 bcrypt htpasswd encryptAES derivePassword
	genPrivateKey genCA genCAWithKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert genSignedCertWithKey buildCustomCert`

// functions returns those of the controller, and the built-in ones that make text, so that they are guarded too.
func functions() template.FuncMap {
	all := sprig.TxtFuncMap()
	for _, name := range []string{"env", "expandenv", "getHostByName"} {
		delete(all, name)
	}
	for name := range strings.FieldsSeq(unrepeatable) {
		all[name] = func(...any) (any, error) { return nil, &UnsupportedError{What: "the function " + name} }
	}
	maps.Copy(all, template.FuncMap{
		"print": fmt.Sprint, "printf": fmt.Sprintf, "println": fmt.Sprintln,
		"html": template.HTMLEscaper, "js": template.JSEscaper, "urlquery": template.URLQueryEscaper,
		"normalize": normalize,
		"slugify":   slugify,
		"toYaml": func(v any) (string, error) {
			text, err := yaml.Marshal(v)
			return strings.TrimSuffix(string(text), "\n"), err
		},
		"fromYaml":      func(text string) (object, error) { v := object{}; err := readYAML(text, &v); return v, err },
		"fromYamlArray": func(text string) ([]any, error) { v := []any{}; err := readYAML(text, &v); return v, err },
	})
	return all
}

// normalize makes a DNS name of any text.
func normalize(text string) string {
	text = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '.' {
			return r
		}
		return '-'
	}, strings.ToLower(text))
	return strings.Trim(text[:min(len(text), 253)], "-.")
}

// slugify takes a length and whether to cut between words, both optional, and then the text.
// An argument of another type panics, which a template turns into an error.
func slugify(args ...any) string {
	if len(args) == 0 {
		return ""
	}
	length, betweenWords, text := 50, true, normalize(args[len(args)-1].(string))
	if len(args) > 1 {
		length = args[0].(int)
	}
	if len(args) > 2 {
		betweenWords = args[1].(bool)
	}
	if !betweenWords {
		text = text[:min(len(text), length)]
	}
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '-' || r == '.' }), "-")
	if length <= 0 || len(text) <= length {
		return text
	}
	if end := strings.LastIndexByte(text[:length+1], '-'); end >= 0 {
		return text[:end]
	}
	return text[:length]
}
