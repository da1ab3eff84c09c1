package formats

import (
	"encoding/json"
	"reflect"
	"testing"
)

// Other programs write puzzle JSON for Go's own decoder as much as for the faster one used here.
func FuzzDecodingAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add(`{"kind":"classic","size":4,"givens":"1...............","rating":[1.5e3,null,{"a":true}]}`)
	f.Add(`{"KIND":"killer","size":4.0,"cages":[{"cells":[0,1],"op":"\u002b","target":3},null],"size":6}`)
	f.Add("{\"kind\":\"\xff\",\"regions\":7}")
	f.Fuzz(func(t *testing.T, text string) {
		var got, want puzzleJSON
		err, wantErr := unmarshal([]byte(text), &got), json.Unmarshal([]byte(text), &want)
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v, %v", got, err, want, wantErr)
		}
	})
}
