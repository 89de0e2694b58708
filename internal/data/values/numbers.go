package values

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// CheckExact refuses a whole number that would reach a chart with other digits.
// Helm reads each number in a values file as a 64-bit float.
func CheckExact(v any) error {
	for at, value := range fieldpath.Scalars(v) {
		if !isExact(value) {
			return fmt.Errorf("%s: Helm would round this number, as it keeps only about 15 digits; put it in quotes", at)
		}
	}
	return nil
}

// longNumber matches the fewest digits that CheckExact can refuse.
var longNumber = regexp.MustCompile(`[\d_]{16}|0x[[:xdigit:]_]{14}`)

// CheckExactText is [CheckExact] for a values file. It expands the aliases only of one that has a long number.
func CheckExactText(text string) error {
	if !longNumber.MatchString(text) {
		return nil
	}
	parsed, _ := Parse(text) // CheckText says why it cannot be read.
	return CheckExact(parsed)
}

func isExact(v any) bool {
	switch v := v.(type) {
	case int64:
		digits := strconv.FormatInt(v, 10)
		return strconv.FormatFloat(float64(v), 'f', -1, 64) == digits && strconv.FormatFloat(float64(v), 'f', 0, 64) == digits
	case float64:
		// An integer beyond 64 bits was rounded when it was read. That shows in its using all the digits that a float has.
		const floatDigits = 15
		return math.Abs(v) < 1<<63 || len(strings.Trim(strconv.FormatFloat(v, 'f', -1, 64), "-0")) <= floatDigits
	}
	return true
}
