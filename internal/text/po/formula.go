package po

import (
	"regexp"
	"strconv"
)

// formula is the C expression of a Plural-Forms header, compiled. Truth is 1, as in C.
type formula func(n int) int

// operators are those that take two operands. One of a higher precedence binds more tightly.
var operators = map[string]struct {
	precedence int
	apply      func(a, b int) int
}{
	"||": {1, func(a, b int) int { return oneIf(a != 0 || b != 0) }},
	"&&": {2, func(a, b int) int { return oneIf(a != 0 && b != 0) }},
	"==": {3, func(a, b int) int { return oneIf(a == b) }},
	"!=": {3, func(a, b int) int { return oneIf(a != b) }},
	"<":  {4, func(a, b int) int { return oneIf(a < b) }},
	"<=": {4, func(a, b int) int { return oneIf(a <= b) }},
	">":  {4, func(a, b int) int { return oneIf(a > b) }},
	">=": {4, func(a, b int) int { return oneIf(a >= b) }},
	"+":  {5, func(a, b int) int { return a + b }},
	"-":  {5, func(a, b int) int { return a - b }},
	"*":  {6, func(a, b int) int { return a * b }},
	"/":  {6, func(a, b int) int { return a / max(b, 1) }}, // n as a divisor may be 0
	"%":  {6, func(a, b int) int { return a % max(b, 1) }},
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

var token = regexp.MustCompile(`\d+|\|\||&&|[=!<>]=|\S`)

// compile returns the formula, if the source is one.
func compile(source string) (f formula, ok bool) {
	p := formulaParser{tokens: append(token.FindAllString(source, -1), "")}
	f = p.conditional()
	return f, !p.failed && p.tokens[0] == ""
}

// formulaParser works by precedence climbing.
type formulaParser struct {
	tokens []string // those still to be read, and "" for the end
	failed bool
}

func (p *formulaParser) next() string {
	first := p.tokens[0]
	if first != "" {
		p.tokens = p.tokens[1:]
	}
	return first
}

func (p *formulaParser) expect(wanted string) {
	if p.next() != wanted {
		p.failed = true
	}
}

func (p *formulaParser) conditional() formula {
	test := p.binary(1)
	if p.tokens[0] != "?" {
		return test
	}
	p.next()
	yes := p.conditional()
	p.expect(":")
	no := p.conditional()
	return func(n int) int {
		if test(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

// binary reads operands joined by operators of at least a precedence.
func (p *formulaParser) binary(precedence int) formula {
	whole := p.operand()
	for operators[p.tokens[0]].precedence >= precedence {
		sign := p.next()
		if (sign == "/" || sign == "%") && p.tokens[0] == "0" {
			p.failed = true
		}
		operator := operators[sign]
		left, right := whole, p.binary(operator.precedence+1)
		whole = func(n int) int { return operator.apply(left(n), right(n)) }
	}
	return whole
}

func (p *formulaParser) operand() formula {
	switch first := p.next(); first {
	case "n":
		return func(n int) int { return n }
	case "!":
		negated := p.operand()
		return func(n int) int { return oneIf(negated(n) == 0) }
	case "(":
		inner := p.conditional()
		p.expect(")")
		return inner
	default:
		number, err := strconv.Atoi(first)
		p.failed = p.failed || err != nil
		return func(int) int { return number }
	}
}
