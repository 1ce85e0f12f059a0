package discovery

import (
	"net/netip"
	"slices"
	"strings"

	dns "golang.org/x/net/dns/dnsmessage"

	"rudi-foodi/internal/text"
)

var service = dns.MustNewName("_rudi-foodi._udp.local.")

// offer is one host as its records describe it on one link.
type offer struct {
	id             string // made up for each game, so that a host who is heard on two links is listed once
	at             netip.AddrPort
	machine, level string
}

func isService(name dns.Name) bool { return strings.EqualFold(name.String(), service.String()) }

func question() ([]byte, error) {
	return (&dns.Message{Questions: []dns.Question{{Name: service, Type: dns.TypePTR, Class: dns.ClassINET}}}).Pack()
}

// readQuestion returns the start of the reply to a packet, if that asks for hosts.
func readQuestion(packet []byte) (reply dns.Message, asks bool) {
	var asked dns.Message
	if asked.Unpack(packet) != nil || asked.Response {
		return reply, false
	}
	i := slices.IndexFunc(asked.Questions, func(q dns.Question) bool {
		return isService(q.Name) && (q.Type == dns.TypePTR || q.Type == dns.TypeALL)
	})
	if i < 0 {
		return reply, false
	}
	return dns.Message{Header: dns.Header{ID: asked.ID, Response: true, Authoritative: true}, Questions: asked.Questions[i : i+1]}, true
}

// answer completes a reply with the offer's records.
func (o offer) answer(reply dns.Message) ([]byte, error) {
	const lifetime = 10 // seconds
	instance, machine := dns.MustNewName(o.id+"."+service.String()), dns.MustNewName(o.id+".local.")
	record := func(name dns.Name, body dns.ResourceBody) dns.Resource {
		return dns.Resource{Header: dns.ResourceHeader{Name: name, Class: dns.ClassINET, TTL: lifetime}, Body: body}
	}
	reply.Answers = []dns.Resource{record(service, &dns.PTRResource{PTR: instance})}
	reply.Additionals = []dns.Resource{
		record(instance, &dns.SRVResource{Port: o.at.Port(), Target: machine}),
		record(instance, &dns.TXTResource{TXT: []string{pairOf("machine", o.machine), pairOf("level", o.level)}}),
		record(machine, &dns.AResource{A: o.at.Addr().As4()}),
	}
	return reply.Pack()
}

// readOffer returns the offer in a packet, if it holds a whole one.
func readOffer(packet []byte) (o offer, whole bool) {
	var reply dns.Message
	if reply.Unpack(packet) != nil || !reply.Response {
		return o, false
	}
	for _, record := range slices.Concat(reply.Answers, reply.Additionals) {
		switch body := record.Body.(type) {
		case *dns.PTRResource:
			if isService(record.Header.Name) {
				o.id = body.PTR.String()
			}
		case *dns.SRVResource:
			o.at = netip.AddrPortFrom(o.at.Addr(), body.Port)
		case *dns.AResource:
			o.at = netip.AddrPortFrom(netip.AddrFrom4(body.A), o.at.Port())
		case *dns.TXTResource:
			o.machine, o.level = valueOf("machine", body.TXT), valueOf("level", body.TXT)
		}
	}
	return o, o.id != "" && o.at.IsValid() && o.at.Port() != 0
}

func pairOf(key, value string) string {
	value = text.Foreign(value, longestText)
	return key + "=" + value
}

func valueOf(key string, pairs []string) string {
	for _, pair := range pairs {
		if value, found := strings.CutPrefix(pair, key+"="); found {
			return text.Foreign(value, longestText)
		}
	}
	return ""
}
