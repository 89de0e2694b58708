package kube

// A ProgressEvent reports the progress of work on one object. Its text may quote the cluster, but never holds a secret.
type ProgressEvent struct {
	// Object names what is being worked on, such as "Application argocd/web".
	Object string
	// Message says what is happening or what is awaited.
	Message string
	// Done is set on the last event of an object that reached its goal.
	Done bool
}

// Progress passes events to a front end, possibly from several goroutines. A nil Progress discards them.
type Progress func(ProgressEvent)

// Report announces work in progress.
func (f Progress) Report(object, message string) {
	if f != nil {
		f(ProgressEvent{Object: object, Message: message})
	}
}

// Done announces that an object reached its goal.
func (f Progress) Done(object, message string) {
	if f != nil {
		f(ProgressEvent{Object: object, Message: message, Done: true})
	}
}
