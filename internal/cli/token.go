package cli

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/kube"
)

// longestToken bounds what is read from standard input.
const longestToken = 1 << 16

func newTokenCommand(s *session) *cobra.Command {
	var request access.Request
	cmd := &cobra.Command{
		Use:   "token",
		Short: "Mint, list and revoke Argo CD API tokens",
		Long: `Mints a token for an account, or for a role of a project, through the
Kubernetes API alone. The token is all that goes to standard output, and cannot
be shown again. Its ID goes to standard error.`,
		Example: `  ARGOCD_AUTH_TOKEN=$(slipway token --account ci --expires-in 1h)

  slipway token --project shop --role deployer -o json`,
		Args: cobra.MatchAll(cobra.NoArgs, func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("expires-in") && request.ExpiresIn < time.Second {
				return errors.New("--expires-in must be 1s or more; leave it out for a token that never expires")
			}
			return request.Subject.Check()
		}),
		RunE: s.run(func(ctx context.Context, _ []string) error { return s.mint(ctx, request) }),
	}
	cmd.Flags().DurationVar(&request.ExpiresIn, "expires-in", 0, "its lifetime, such as 720h (default: unlimited)")

	list := &cobra.Command{
		Use:     "list",
		Short:   "List the tokens of an account or a role",
		Example: `  slipway token list --account ci`,
		Args:    cobra.MatchAll(cobra.NoArgs, func(*cobra.Command, []string) error { return request.Subject.Check() }),
		RunE:    s.run(func(ctx context.Context, _ []string) error { return s.listTokens(ctx, request.Subject) }),
	}
	revoke := &cobra.Command{
		Use:   "revoke ID|-",
		Short: "Revoke a token, by its ID or from standard input",
		Example: `  slipway token revoke --account ci slipway-m4xq7c2hzt6kd3ra

  echo "$ARGOCD_AUTH_TOKEN" | slipway token revoke -`,
		Args: cobra.MatchAll(cobra.ExactArgs(1), func(_ *cobra.Command, args []string) error {
			if _, err := access.ParseToken("", args[0]); err == nil {
				return errors.New("that is the token itself: give it on standard input, with - in its place")
			}
			if args[0] != manifest.Stdin {
				return request.Subject.Check()
			}
			return nil
		}),
		RunE: s.run(func(ctx context.Context, args []string) error { return s.revoke(ctx, request.Subject, args[0]) }),
	}
	for _, c := range []*cobra.Command{cmd, list, revoke} {
		bindText(c, &request.Subject.Account, "account", "an account with the capability apiKey")
		bindText(c, &request.Subject.Project, "project", "a project; goes with --role")
		bindText(c, &request.Subject.Role, "role", "a role of that project")
		s.bindTimeout(c)
		s.bindOutput(c)
	}
	cmd.AddCommand(list, revoke)
	return cmd
}

type tokenJSON struct {
	ID        string    `json:"id"`
	Account   string    `json:"account,omitempty"`
	Project   string    `json:"project,omitempty"`
	Role      string    `json:"role,omitempty"`
	IssuedAt  time.Time `json:"issuedAt,omitzero"`
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
	Token     string    `json:"token,omitempty"`
}

func describeToken(t access.Token) tokenJSON {
	return tokenJSON{t.ID, t.Subject.Account, t.Subject.Project, t.Subject.Role, t.IssuedAt.UTC(), t.ExpiresAt.UTC(), t.JWT}
}

func expiryOf(t access.Token) string {
	if t.ExpiresAt.IsZero() {
		return "never"
	}
	return t.ExpiresAt.UTC().Format(time.RFC3339)
}

func (s *session) withClient(ctx context.Context, work func(context.Context, *kube.Client) error) error {
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	return s.limited(ctx, func(ctx context.Context) error { return work(ctx, argo.Client) })
}

func (s *session) mint(ctx context.Context, request access.Request) error {
	request.Subject.Namespace, request.Existing = s.connection.namespace, true
	return s.withClient(ctx, func(ctx context.Context, client *kube.Client) error {
		var minted access.Minted
		if err := s.showProgress("Minting", func(report kube.Progress) (err error) {
			request.Progress = report
			minted, err = access.Mint(ctx, client, request)
			return err
		}); err != nil {
			return err
		}
		s.warn(minted.Warnings...)
		s.log.printf("Minted %s. Expires: %s.", minted.Token, expiryOf(minted.Token))
		s.report(describeToken(minted.Token), func() { s.out.printf("%s", minted.JWT) })
		return nil
	})
}

func (s *session) listTokens(ctx context.Context, subject access.Subject) error {
	subject.Namespace = s.connection.namespace
	return s.withClient(ctx, func(ctx context.Context, client *kube.Client) error {
		tokens, err := access.Listed(ctx, client, subject)
		if err != nil {
			return err
		}
		result := struct {
			Tokens []tokenJSON `json:"tokens"`
		}{each(tokens, describeToken)}
		s.report(result, func() {
			const row = "%-36s  %-20s  %s"
			s.out.printf(row, "ID", "ISSUED", "EXPIRES")
			for _, t := range tokens {
				s.out.printf(row, oneLine(t.ID), t.IssuedAt.UTC().Format(time.RFC3339), expiryOf(t))
			}
		})
		return nil
	})
}

func (s *session) revoke(ctx context.Context, subject access.Subject, id string) error {
	if id == manifest.Stdin {
		var signed []byte
		var err error
		if interrupted := interruptible(ctx, func() { signed, err = io.ReadAll(io.LimitReader(s.stdin, longestToken)) }); interrupted != nil {
			return interrupted
		}
		if err != nil {
			return err
		}
		token, err := access.ParseToken("", strings.TrimSpace(string(signed)))
		if err != nil {
			return inputError{err}
		}
		if subject != (access.Subject{}) && subject != token.Subject {
			return badInput("the token is one of %s, which is not what the flags name", token.Subject)
		}
		subject, id = token.Subject, token.ID
	}
	subject.Namespace = s.connection.namespace
	return s.withClient(ctx, func(ctx context.Context, client *kube.Client) error {
		token, err := access.RevokeListed(ctx, client, subject, id)
		if err == nil {
			s.report(describeToken(token), func() { s.out.printf("Revoked %s.", token) })
		}
		return err
	})
}
