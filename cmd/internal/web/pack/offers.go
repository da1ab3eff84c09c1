package pack

import (
	"slices"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/kind"
)

// An Offer is one kind at one size, with all that can be asked of it. From these the page works
// out which choices go together, before the large file has come.
type Offer struct {
	Kind    string `json:"kind"`
	Size    int    `json:"size"`
	Symbols bool   `json:"symbols"` // whether letters or shapes can stand for its digits

	// Difficulties are listed for each choice of operators, such as "+-". The choice "" is the usual
	// one, and the only one for a kind without operators.
	Difficulties map[string][]string `json:"difficulties"`
	Needs        []string            `json:"needs"` // techniques' IDs
}

// Offers lists every kind and size.
func Offers() []Offer {
	var offers []Offer
	for _, order := range kind.Offered() {
		if order.Difficulty != kind.Easy {
			continue
		}
		offer := Offer{Kind: order.Kind.ID, Size: order.Size, Symbols: pagemarks.Shapes.Check(order.Kind) == nil, Difficulties: map[string][]string{}, Needs: []string{}}
		for _, technique := range order.Kind.Techniques(order.Size) {
			offer.Needs = append(offer.Needs, technique.ID())
		}
		for _, order.Ops = range operatorChoices() {
			for _, order.Difficulty = range kind.Difficulties() {
				if ops := string(order.Ops); order.Check() == nil {
					offer.Difficulties[ops] = append(offer.Difficulties[ops], order.Difficulty.String())
				}
			}
		}
		offers = append(offers, offer)
	}
	return offers
}

func operatorChoices() []kind.Operators {
	choices := []kind.Operators{""}
	for _, sign := range []kind.Operators{"+", "-", "*", "/"} {
		for _, earlier := range slices.Clone(choices) {
			choices = append(choices, earlier+sign)
		}
	}
	return choices
}
