package explain

import (
	"strconv"
	"strings"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/puzzle"
)

// A reckoning is a ledger's sums or products. Those of two lines need more than 32 bits.
type reckoning struct {
	op           puzzle.Op
	keys         string  // how its sentences' keys begin
	credit, owed []int64 // the houses' total and the digits outside; the cages and the digits inside
}

// One line of a 9×9 multiplies to this. With more, a person counts prime factors and cancels them.
const largestPlainProduct = 362880

func (r *reckoning) countsPrimes() bool {
	return r.op == puzzle.Multiply && r.credit[0] > largestPlainProduct
}

// figure writes a number that the reckoning has arrived at.
func (r *reckoning) figure(n int64) string {
	if r.countsPrimes() {
		return primeFactors(n)
	}
	return decimal(n)
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

// primeFactors writes a product of digits as in "2³×5".
func primeFactors(n int64) string {
	var factors []string
	for _, prime := range [...]int64{2, 3, 5, 7} {
		var power int64
		for ; n > 1 && n%prime == 0; n /= prime {
			power++
		}
		if power == 1 {
			factors = append(factors, decimal(prime))
		} else if power > 1 {
			factors = append(factors, decimal(prime)+strings.Map(superscript, decimal(power)))
		}
	}
	if n != 1 || factors == nil { // a miscopied puzzle can leave anything
		factors = append(factors, decimal(n))
	}
	return strings.Join(factors, puzzle.Multiply.Symbol())
}

func superscript(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }

func (r *reckoning) combine(terms []int64) int64 {
	result := terms[0]
	for _, term := range terms[1:] {
		if r.op == puzzle.Multiply {
			result *= term
		} else {
			result += term
		}
	}
	return result
}

func (r *reckoning) spell(terms []int64) string {
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = decimal(term)
	}
	return strings.Join(texts, r.op.Symbol())
}

// gathering writes out some terms with their result, as in "18+9+13 = 40".
func (r *reckoning) gathering(terms []int64) any {
	return equation(r.spell(terms), r.figure(r.combine(terms)))
}

// working writes out what is left of some terms less others, as in "45+4−25−7 = 17".
func (r *reckoning) working(terms, less []int64) any {
	text, result := r.spell(terms), int64(0)
	if len(terms) > 0 {
		result = r.combine(terms)
	}
	for _, term := range less {
		if r.op == puzzle.Multiply {
			text, result = text+puzzle.Divide.Symbol()+decimal(term), result/max(term, 1)
		} else {
			text, result = text+puzzle.Subtract.Symbol()+decimal(term), result-term
		}
	}
	if r.countsPrimes() {
		text = primeFactors(result)
	}
	return equation(text, decimal(result))
}

func equation(left, right string) any {
	if left == right {
		return left
	}
	return phrase.Joined(" = ", left, right)
}
