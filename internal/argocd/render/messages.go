package render

import (
	"sync"

	"google.golang.org/protobuf/encoding/protowire"
)

// A wireField is a field's number and type. The type is one of the constants below, "[]T" for a repeated field, "{}T"
// for a map, or the name of a message.
type wireField struct {
	number protowire.Number
	of     string
}

const (
	aString = "string"
	aBool   = "bool"
	anInt   = "int"
	strList = "[]string"
	strMap  = "{}string"
)

// The fields of the replies that are read.
const (
	replyManifests, replyRevision, replySourceType            = 1, 4, 6
	replyResolved, replyFiles, replyDirectories, replyVersion = 1, 1, 1, 1
)

// messages describes the requests, by their method, and all that is in them. The fields of a source have their names
// in a spec, and those of a repository their names in package credentials. Argo CD only ever adds fields, and an older
// release skips those that it does not know.
var messages = sync.OnceValue(func() map[string]map[string]wireField {
	type message = map[string]wireField
	withNewer := func(m message) message {
		m["proxy"], m["no_proxy"], m["use_azure_workload_identity"] = wireField{19, aString}, wireField{23, aString}, wireField{24, aBool}
		m["bearer_token"], m["insecure_oci_force_http"] = wireField{25, aString}, wireField{26, aBool}
		m["azure_service_principal_client_id"], m["azure_service_principal_client_secret"] = wireField{29, aString}, wireField{30, aString}
		m["azure_service_principal_tenant_id"], m["azure_active_directory_endpoint"] = wireField{31, aString}, wireField{32, aString}
		return m
	}
	return map[string]message{
		"GenerateManifest": {
			"repo": {1, "repository"}, "revision": {2, aString}, "appName": {5, aString}, "namespace": {8, aString},
			"source": {10, "source"}, "repos": {11, "[]repository"}, "kustomizeOptions": {13, "kustomizeOptions"},
			"kubeVersion": {14, aString}, "apiVersions": {15, strList}, "helmRepoCreds": {17, "[]template"},
			"trackingMethod": {19, aString}, "enabledSourceTypes": {20, "{}bool"}, "helmOptions": {21, "helmOptions"},
			"hasMultipleSources": {22, aBool}, "refSources": {23, "{}refTarget"}, "projectSourceRepos": {24, strList},
			"projectName": {25, aString}, "manifestGeneratePaths": {26, aString},
		},
		"ResolveRevision":   {"repo": {1, "repository"}, "app": {2, "application"}, "revision": {3, aString}, "noRevisionCache": {5, aBool}},
		"TestRepository":    {"repo": {1, "repository"}},
		"GetGitDirectories": {"repo": {1, "repository"}, "submodules": {2, aBool}, "revision": {3, aString}},
		"GetGitFiles":       {"repo": {1, "repository"}, "submodules": {2, aBool}, "revision": {3, aString}, "path": {4, aString}, "newGlobbing": {5, aBool}},

		"application":      {"spec": {2, "spec"}},
		"spec":             {"source": {1, "source"}},
		"refTarget":        {"repo": {1, "repository"}, "targetRevision": {2, aString}, "chart": {3, aString}},
		"helmOptions":      {"valuesFileSchemes": {1, strList}},
		"kustomizeOptions": {"buildOptions": {1, aString}, "binaryPath": {2, aString}, "versions": {3, "[]kustomizeVersion"}},
		"kustomizeVersion": {"name": {1, aString}, "path": {2, aString}, "buildOptions": {3, aString}},

		"source": {
			"repoURL": {1, aString}, "path": {2, aString}, "targetRevision": {4, aString}, "helm": {7, "helm"}, "kustomize": {8, "kustomize"},
			"directory": {10, "directory"}, "plugin": {11, "plugin"}, "chart": {12, aString}, "ref": {13, aString}, "name": {14, aString},
			"tagPrefix": {15, aString},
		},
		"helm": {
			"valueFiles": {1, strList}, "parameters": {2, "[]helmParameter"}, "releaseName": {3, aString}, "values": {4, aString},
			"fileParameters": {5, "[]fileParameter"}, "version": {6, aString}, "passCredentials": {7, aBool},
			"ignoreMissingValueFiles": {8, aBool}, "skipCrds": {9, aBool}, "valuesObject": {10, "rawJSON"}, "namespace": {11, aString},
			"kubeVersion": {12, aString}, "apiVersions": {13, strList}, "skipTests": {14, aBool}, "skipSchemaValidation": {15, aBool},
		},
		"helmParameter": {"name": {1, aString}, "value": {2, aString}, "forceString": {3, aBool}},
		"fileParameter": {"name": {1, aString}, "path": {2, aString}},
		"kustomize": {
			"namePrefix": {1, aString}, "nameSuffix": {2, aString}, "images": {3, strList}, "commonLabels": {4, strMap}, "version": {5, aString},
			"commonAnnotations": {6, strMap}, "forceCommonLabels": {7, aBool}, "forceCommonAnnotations": {8, aBool}, "namespace": {9, aString},
			"commonAnnotationsEnvsubst": {10, aBool}, "replicas": {11, "[]replica"}, "patches": {12, "[]patch"}, "components": {13, strList},
			"labelWithoutSelector": {14, aBool}, "kubeVersion": {15, aString}, "apiVersions": {16, strList},
			"ignoreMissingComponents": {17, aBool}, "labelIncludeTemplates": {18, aBool},
		},
		"replica":   {"name": {1, aString}, "count": {2, "intOrString"}},
		"patch":     {"path": {1, aString}, "patch": {2, aString}, "target": {3, "target"}, "options": {4, "{}bool"}},
		"directory": {"recurse": {1, aBool}, "jsonnet": {2, "jsonnet"}, "exclude": {3, aString}, "include": {4, aString}},
		"jsonnet":   {"extVars": {1, "[]variable"}, "tlas": {2, "[]variable"}, "libs": {3, strList}},
		"variable":  {"name": {1, aString}, "value": {2, aString}, "code": {3, aBool}},
		"plugin":    {"name": {1, aString}, "env": {2, "[]envEntry"}, "parameters": {3, "[]parameter"}},
		"envEntry":  {"name": {1, aString}, "value": {2, aString}},
		"parameter": {"name": {1, aString}, "map": {3, "optionalMap"}, "array": {4, "optionalList"}, "string": {5, aString}},

		// These have another shape in a spec: see reshape.
		"rawJSON":      {"raw": {1, aString}},
		"intOrString":  {"isString": {1, aBool}, "int": {2, anInt}, "string": {3, aString}},
		"optionalMap":  {"value": {1, strMap}},
		"optionalList": {"value": {1, strList}},
		"target":       {"resID": {1, "resID"}, "annotationSelector": {2, aString}, "labelSelector": {3, aString}},
		"resID":        {"gvk": {1, "gvk"}, "name": {2, aString}, "namespace": {3, aString}},
		"gvk":          {"group": {1, aString}, "version": {2, aString}, "kind": {3, aString}},

		"repository": withNewer(message{
			"url": {1, aString}, "username": {2, aString}, "password": {3, aString}, "ssh_private_key": {4, aString},
			"insecure_ignore_host_key": {6, aBool}, "insecure": {7, aBool}, "enable_lfs": {8, aBool},
			"tls_client_cert_data": {9, aString}, "tls_client_cert_key": {10, aString}, "type": {11, aString}, "repository_name": {12, aString},
			"inherited": {13, aBool}, "enable_oci": {14, aBool}, "github_app_private_key": {15, aString}, "github_app_id": {16, anInt},
			"github_app_installation_id": {17, anInt}, "github_app_enterprise_base_url": {18, aString}, "project": {20, aString},
			"gcp_service_account_key": {21, aString}, "force_http_basic_auth": {22, aBool}, "depth": {27, anInt},
		}),
		"template": withNewer(message{
			"url": {1, aString}, "username": {2, aString}, "password": {3, aString}, "ssh_private_key": {4, aString},
			"tls_client_cert_data": {5, aString}, "tls_client_cert_key": {6, aString}, "github_app_private_key": {7, aString},
			"github_app_id": {8, anInt}, "github_app_installation_id": {9, anInt}, "github_app_enterprise_base_url": {10, aString},
			"enable_oci": {11, aBool}, "type": {12, aString}, "gcp_service_account_key": {13, aString}, "force_http_basic_auth": {20, aBool},
		}),
	}
})
