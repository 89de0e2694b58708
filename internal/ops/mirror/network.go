package mirror

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/mod/sumdb/dirhash"
)

// archiveName captures the version and the platform of a release archive.
var archiveName = regexp.MustCompile(`^` + packageName + `_(\d+\.\d+\.\d+[0-9A-Za-z.+-]*)_([a-z0-9]+_[a-z0-9]+)\.zip$`)

// The documents of the provider network mirror protocol.
type (
	versionList struct {
		Versions map[string]struct{} `json:"versions"`
	}
	archiveList struct {
		Archives map[string]archiveEntry `json:"archives"`
	}
	archiveEntry struct {
		URL    string   `json:"url"`
		Hashes []string `json:"hashes"`
	}
)

// Publish adds release archives to the static network mirror at dir, which keeps
// the versions that it has. If any archive is refused, nothing is written.
func Publish(dir string, archives []string) error {
	for _, archive := range archives {
		if err := checkArchive(dir, archive); err != nil {
			return err
		}
	}
	for _, host := range hosts {
		providerDir := filepath.Join(dir, host, source)
		for _, archive := range archives {
			content, err := os.ReadFile(archive)
			if err != nil {
				return err
			}
			if err := replace(filepath.Join(providerDir, filepath.Base(archive)), content, 0o644); err != nil {
				return err
			}
		}
		if err := writeIndex(providerDir); err != nil {
			return err
		}
	}
	return nil
}

func checkArchive(dir, archive string) error {
	name := filepath.Base(archive)
	if !archiveName.MatchString(name) {
		return fmt.Errorf("%s is not a release archive: those are named %s_<version>_<os>_<arch>.zip", archive, packageName)
	}
	content, err := os.ReadFile(archive)
	if err != nil {
		return err
	}
	if _, err := describe(archive); err != nil {
		return err
	}
	for _, host := range hosts {
		if present, err := os.ReadFile(filepath.Join(dir, host, source, name)); err == nil && !bytes.Equal(present, content) {
			return fmt.Errorf("%s already has a different %s, which lock files may have recorded: give the new build a new version", dir, name)
		}
	}
	return nil
}

// writeIndex lists the archives in providerDir. The list of versions comes last,
// so that a mirror in use never offers one that it cannot serve.
func writeIndex(providerDir string) error {
	files, err := os.ReadDir(providerDir)
	if err != nil {
		return err
	}
	releases := map[string]archiveList{}
	for _, file := range files {
		match := archiveName.FindStringSubmatch(file.Name())
		if match == nil {
			continue
		}
		version, platform := match[1], match[2]
		if releases[version].Archives == nil {
			releases[version] = archiveList{map[string]archiveEntry{}}
		}
		if releases[version].Archives[platform], err = describe(filepath.Join(providerDir, file.Name())); err != nil {
			return err
		}
	}
	index := versionList{map[string]struct{}{}}
	for version, release := range releases {
		index.Versions[version] = struct{}{}
		if err := writeJSON(filepath.Join(providerDir, version+".json"), release); err != nil {
			return err
		}
	}
	return writeJSON(filepath.Join(providerDir, "index.json"), index)
}

// describe gives both hashes that the CLIs know: of the files inside, and of the archive itself.
func describe(archive string) (archiveEntry, error) {
	inside, err := dirhash.HashZip(archive, dirhash.Hash1)
	if err != nil {
		return archiveEntry{}, fmt.Errorf("cannot read %s: %w", archive, err)
	}
	content, err := os.ReadFile(archive)
	return archiveEntry{URL: filepath.Base(archive), Hashes: []string{inside, fmt.Sprintf("zh:%x", sha256.Sum256(content))}}, err
}

func writeJSON(file string, document any) error {
	text, err := json.MarshalIndent(document, "", "  ")
	if err != nil {
		return err
	}
	return replace(file, append(text, '\n'), 0o644)
}
