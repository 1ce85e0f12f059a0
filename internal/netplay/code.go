package netplay

import (
	"context"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	alpn       = "rudi-foodi"
	codeLength = 5
	guessEvery = time.Second // after a wrong code, from one address
)

// NewCode returns a random code. Its letters and digits are those of base 32, which has no 0 or 1 to take for O or I.
func NewCode() string { return rand.Text()[:codeLength] }

// prove returns what shows that a guest knows a code, in any letter case. It is bound to the connection's own keys, so it
// is of no use on another.
func prove(conn *quic.Conn, code string) ([]byte, error) {
	state := conn.ConnectionState().TLS
	key, err := state.ExportKeyingMaterial("EXPERIMENTAL "+alpn, nil, sha256.Size)
	proof := hmac.New(sha256.New, key)
	proof.Write([]byte(strings.ToUpper(strings.TrimSpace(code))))
	return proof.Sum(nil), err
}

// hostTLS returns a certificate made for one game. QUIC needs one, but it is the code that says who may play.
func hostTLS() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	blank := &x509.Certificate{}
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, public, private)
	return &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
		NextProtos:   []string{alpn},
	}, err
}

// guestTLS accepts any certificate, as no authority could vouch for a host in somebody's living room.
func guestTLS() *tls.Config {
	return &tls.Config{InsecureSkipVerify: true, NextProtos: []string{alpn}}
}

// guessLimiter slows guessing: after a wrong code, the next from the same address waits its turn.
type guessLimiter struct {
	mutex sync.Mutex
	next  map[string]time.Time
}

// admits reports whether proof is right, once it is the address's turn. It reports false if ctx ends first.
func (l *guessLimiter) admits(ctx context.Context, address string, proof, right []byte) bool {
	for {
		wait, ok := l.try(address, proof, right)
		if wait <= 0 {
			return ok
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(wait):
		}
	}
}

func (l *guessLimiter) try(address string, proof, right []byte) (wait time.Duration, ok bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := time.Now()
	maps.DeleteFunc(l.next, func(_ string, turn time.Time) bool { return !turn.After(now) })
	if turn, waiting := l.next[address]; waiting {
		return turn.Sub(now), false
	}
	ok = hmac.Equal(proof, right)
	if !ok {
		l.next[address] = now.Add(guessEvery)
	}
	return 0, ok
}
