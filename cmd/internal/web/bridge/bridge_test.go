package bridge

import (
	"strconv"
	"strings"
	"testing"
)

func TestARequestsOneFieldPicksTheCall(t *testing.T) {
	calls := Calls{"upper": Of(strings.ToUpper), "number": MayFail(strconv.Atoi)}
	for request, want := range map[string]string{
		`{"upper":"a"}`: `"A"`, `{"number":"7"}`: "7",
		`{"number":"a"}`: "", `{"upper":7}`: "", `{"lower":"A"}`: "", `{"upper":"a","number":"7"}`: "", `{}`: "", `[`: "",
	} {
		if got, err := calls.Answer([]byte(request)); string(got) != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %s, %v; want %s", request, got, err, want)
		}
	}
}
