// Package progress carries news of long work from the core to a front end.
package progress

// Event says where one object stands. Its text may quote the cluster, but
// never holds a secret.
type Event struct {
	// Object names what is being worked on, such as "Application argocd/web".
	Object string
	// Message says what is happening or what is awaited.
	Message string
	// Done is set on the last event of an object that reached its goal.
	Done bool
}

// Func receives events, possibly from several goroutines. A nil Func discards them.
type Func func(Event)

// Report announces work in progress.
func (f Func) Report(object, message string) {
	if f != nil {
		f(Event{Object: object, Message: message})
	}
}

// Done announces that an object reached its goal.
func (f Func) Done(object, message string) {
	if f != nil {
		f(Event{Object: object, Message: message, Done: true})
	}
}
