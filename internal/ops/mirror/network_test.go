package mirror

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(file, []byte(content), 0o600))
	return file
}

func archive(t *testing.T, version, platform, binary string) string {
	t.Helper()
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	entry, err := writer.Create("terraform-provider-slipway_v" + version)
	check(t, err)
	_, err = entry.Write([]byte(binary))
	check(t, err)
	check(t, writer.Close())
	return tempFile(t, "terraform-provider-slipway_"+version+"_"+platform+".zip", packed.String())
}

func document[T any](t *testing.T, dir, host, name string) (decoded T) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, host, "slipway-cd", "slipway", name))
	check(t, err)
	check(t, json.Unmarshal(text, &decoded))
	return decoded
}

func TestPublishingKeepsEarlierVersions(t *testing.T) {
	dir := t.TempDir()
	first := archive(t, "0.1.0", "linux_amd64", "one")
	check(t, Publish(dir, []string{first, archive(t, "0.1.0", "darwin_arm64", "two")}))
	check(t, Publish(dir, []string{first, archive(t, "0.2.0-rc.1", "linux_amd64", "three")}))

	for _, host := range []string{"registry.terraform.io", "registry.opentofu.org"} {
		versions := slices.Sorted(maps.Keys(document[versionList](t, dir, host, "index.json").Versions))
		platforms := slices.Sorted(maps.Keys(document[archiveList](t, dir, host, "0.1.0.json").Archives))
		if !slices.Equal(versions, []string{"0.1.0", "0.2.0-rc.1"}) || !slices.Equal(platforms, []string{"darwin_arm64", "linux_amd64"}) {
			t.Errorf("%s has the versions %v, and 0.1.0 for %v", host, versions, platforms)
		}
	}
}

func TestAnArchiveHashesAsItsBinaryDoesOnceInstalled(t *testing.T) {
	dir, platform := t.TempDir(), runtime.GOOS+"_"+runtime.GOARCH
	check(t, Publish(dir, []string{archive(t, "0.1.0", platform, "binary")}))
	installed, err := Install(tempFile(t, "slipway", "binary"), t.TempDir(), "0.1.0")
	check(t, err)
	if hashes := document[archiveList](t, dir, hosts[0], "0.1.0.json").Archives[platform].Hashes; !slices.Contains(hashes, installed.hash) {
		t.Errorf("the mirror lists %v, and the installed binary is %s", hashes, installed.hash)
	}
}

func TestARefusedArchiveLeavesTheMirrorAsItWas(t *testing.T) {
	for want, bad := range map[string]string{
		"is not a release archive": tempFile(t, "slipway.zip", ""),
		"not a valid zip file":     tempFile(t, "terraform-provider-slipway_0.3.0_linux_amd64.zip", "cut short"),
		"no such file":             filepath.Join(t.TempDir(), "terraform-provider-slipway_0.3.0_linux_amd64.zip"),
		"already has a different":  archive(t, "0.1.0", "linux_amd64", "rebuilt"),
	} {
		t.Run(want, func(t *testing.T) {
			dir := t.TempDir()
			check(t, Publish(dir, []string{archive(t, "0.1.0", "linux_amd64", "released")}))
			if err := Publish(dir, []string{archive(t, "0.2.0", "linux_amd64", "next"), bad}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
			if written, _ := filepath.Glob(filepath.Join(dir, "*/*/*/*0.2.0*")); len(written) > 0 {
				t.Errorf("wrote %v", written)
			}
		})
	}
}
