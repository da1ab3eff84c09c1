package explain

import (
	"slices"

	"gridpress/cmd/internal/lang/phrase"
)

// About how many words a sentence has besides what fills its slots.
const sentenceWords = 7

// shorter goes on in whichever way takes fewer words, and in the first if they are level.
func (t *teller) shorter(ways ...func(*teller)) {
	var best teller
	for i, way := range ways {
		trial := *t
		trial.Sentences = slices.Clip(t.Sentences)
		if way(&trial); i == 0 || length(trial.Sentences) < length(best.Sentences) {
			best = trial
		}
	}
	*t = best
}

// length estimates how many words some sentences have, in any language.
func length(sentences []phrase.Phrase) (words int) {
	for _, sentence := range sentences {
		words += sentenceWords
		for i := 1; i < len(sentence.Slots); i += 2 {
			if list, ok := sentence.Slots[i].(phrase.List); ok {
				words += len(list.Items)
			}
		}
		if notes, ok := sentence.Slot("notes").(phrase.List); ok {
			words += len(notes.Items) // each is a cell and its digits
		}
	}
	return words
}
