package cli_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gridpress/cmd/internal/dev/testtool"
)

// pipe runs a program on some input and returns its output.
func pipe(t *testing.T, input []byte, program string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s%s", program, args, err, output, &stderr)
	}
	return output
}

const nearlySolved, solvedJSON = "1.34341221434321", `{"solutions":1,"solution":"1234341221434321"}` + "\n"

func TestSolveAnswersBeforeItsInputEnds(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "gridpress", "solve", "--json")
	questions, _ := cmd.StdinPipe()
	output, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	answers := bufio.NewReader(output)
	for range 3 {
		fmt.Fprintln(questions, nearlySolved)
		if answer, err := answers.ReadString('\n'); answer != solvedJSON {
			t.Fatalf("got %q, %v", answer, err)
		}
	}
	questions.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestSolveReadsWhatWindowsSaves(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(nearlySolved + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{wide, "\ufeff" + nearlySolved + "\r\n", "# Caf\xe9\r\n" + nearlySolved} {
		if got := pipe(t, []byte(file), "gridpress", "solve", "--json"); string(got) != solvedJSON {
			t.Errorf("%q gave %s", file, got)
		}
	}
}

func TestALargerCountOnlyAddsBoards(t *testing.T) {
	generate := func(count string) []byte {
		return pipe(t, nil, "gridpress", strings.Fields("generate --kind keisan --size 4 --difficulty easy --seed one --json --count "+count)...)
	}
	if few, many := generate("3"), generate("2000"); !bytes.HasPrefix(many, few) || bytes.Count(many, []byte("\n")) != 2000 {
		t.Errorf("2000 boards do not start with\n%s", few)
	}
}

func TestTathamsOwnGameIDsHaveOneSolution(t *testing.T) {
	for program, games := range map[string]string{"sgt-solo": "2x2 2x3 3x3 2x2k 2x3k 3x3k", "sgt-keen": "3de 4dh 5dn 6dnm 7de"} {
		path := testtool.Need(t, program, "/usr/games/"+program)
		for game := range strings.FieldsSeq(games) {
			ids := pipe(t, nil, path, "--generate", "10", game+"#1")
			if got := pipe(t, ids, "gridpress", "solve", "--json"); bytes.Count(got, []byte(`{"solutions":1,`)) != 10 {
				t.Errorf("%s gave\n%s", ids, got)
			}
		}
	}
}
