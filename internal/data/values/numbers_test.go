package values

import (
	"strings"
	"testing"
)

func TestANumberIsExactOrRefused(t *testing.T) {
	for number, exact := range map[string]bool{
		"123456789012": true, "9007199254740992": true, "100000000000000000": true, "0.1234567890123456789": true, "1e300": true, "0x20000000000001": false, `"123456789012345678"`: true,
		"9007199254740993": false, "-123456789012345678": false, "1152921504606846976": false, "9223372036854775807": false,
		"18446744073709551615": false, "123456789012345678901234567890": false,
	} {
		if err := CheckExactText("a: [" + number + "]"); (err == nil) != exact || (err != nil && (!strings.HasPrefix(err.Error(), "a[0]: ") || strings.Contains(err.Error(), number))) {
			t.Errorf("%s: got %v", number, err)
		}
	}
}
