package validate

import (
	"encoding/json"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// The API server's limits. That of etcd is a default, which a cluster may raise.
const (
	maxEtcdBytes       = 3 << 19
	maxSecretBytes     = 1 << 20
	maxAnnotationBytes = 256 << 10
)

// The limits on a run, which bound its memory. Only Argo CD's objects are kept, so only they count for bytes and entries.
const (
	maxRunBytes   = 64 << 20
	maxRunEntries = 2_000_000
	maxDocuments  = 250_000
	maxFindings   = 100_000
)

const tooManyFindings = "stopped here, past the limit of 100,000 faults and warnings in a run; mend those first"

// passedLimit returns the message for a limit on the run that the input has passed, or "".
func (r *reader) passedLimit() string {
	const wayOut = " in a run; give fewer files at a time"
	switch {
	case r.size.Bytes > maxRunBytes:
		return "stopped here: with their aliases expanded, the objects pass the limit of 64 MiB" + wayOut
	case r.size.Entries > maxRunEntries:
		return "stopped here: with their aliases expanded, the objects pass the limit of 2,000,000 entries" + wayOut
	case r.documents > maxDocuments:
		return "stopped here, past the limit of 250,000 documents" + wayOut
	case len(r.findings) > maxFindings:
		return tooManyFindings
	}
	return ""
}

func checkSize(o Object) []Finding {
	size := func(m map[string]string) (total int) {
		for key, value := range m {
			total += len(key) + len(value)
		}
		return total
	}
	encoded, _ := json.Marshal(o.Content.Object) // it is JSON-shaped
	switch {
	case size(o.Content.GetAnnotations()) > maxAnnotationBytes:
		return []Finding{o.fault(fieldpath.Keys("metadata", "annotations"), "larger than the 256 KiB that Kubernetes allows")}
	case size(o.SecretData()) > maxSecretBytes:
		return []Finding{o.fault(nil, "larger than the 1 MiB that Kubernetes allows a Secret")}
	case len(encoded) > schema.MaxBytes:
		return []Finding{o.fault(nil, "%v", schema.ErrTooLarge)}
	case len(encoded) > maxEtcdBytes:
		return []Finding{o.warning(nil, "larger than the 1.5 MiB that most clusters store; move inline values to a file in the repository")}
	}
	return nil
}
