package sandbox

import (
	"errors"
	"math/rand/v2"
	"net"
	"strconv"
)

const loopback = "127.0.0.1"

// A port is a TCP port on loopback.
type port int

func (p port) String() string { return strconv.Itoa(int(p)) }
func (p port) addr() string   { return net.JoinHostPort(loopback, p.String()) }

// reservePorts sets each argument to a free port that stays this sandbox's, also while its server restarts. The ports
// lie below the range that the kernel hands to clients, and holding the UDP port of the same number keeps other
// sandboxes off them.
func (s *Sandbox) reservePorts(ports ...*port) error {
	for _, p := range ports {
		for attempt := 0; !s.reserve(p); attempt++ {
			if attempt == 1000 {
				return errors.New("no port between 12000 and 30000 is free on loopback")
			}
		}
	}
	return nil
}

func (s *Sandbox) reserve(p *port) bool {
	*p = port(12000 + rand.IntN(18000))
	var config net.ListenConfig
	marker, err := config.ListenPacket(s.ctx, "udp", p.addr())
	if err != nil {
		return false
	}
	// Dialling tests the port without opening a listener, which a concurrent fork could keep alive for a moment.
	if conn, err := new(net.Dialer).DialContext(s.ctx, "tcp", p.addr()); err == nil {
		conn.Close()
		marker.Close()
		return false
	}
	s.onClose(func() { marker.Close() })
	return true
}
