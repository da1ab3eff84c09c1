package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/text"
	"gridpress/engine/notation"
	"gridpress/engine/puzzle"
	"gridpress/engine/roller"
)

// format is the newest version of a day's file. Every older one must stay readable.
const format = 1

// encode writes a day's file, one board a line.
func encode(day Day) ([]byte, error) {
	file := fmt.Appendf(nil, `{"format":%d,"date":"%s",`, format, day.Date)
	if day.SeedCheck != "" {
		file = fmt.Appendf(file, `"seed_check":%q,`, day.SeedCheck)
	}
	if len(day.Withdrawn) > 0 {
		withdrawn, err := json.Marshal(day.Withdrawn)
		if err != nil {
			return nil, err
		}
		file = fmt.Appendf(file, `"withdrawn":%s,`, withdrawn)
	}
	file = append(file, `"boards":[`...)
	for i, board := range day.Boards {
		line, err := encodeBoard(board)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			file = append(file, ',')
		}
		file = append(append(file, '\n'), line...)
	}
	return append(file, "\n]}\n"...), nil
}

func encodeBoard(board Entry) ([]byte, error) {
	line, err := notation.Stored{ID: board.ID, Board: board.Board}.MarshalJSON()
	if err != nil || board.Origin == (Origin{}) {
		return line, err
	}
	origin, err := json.Marshal(board.Origin)
	if err != nil {
		return nil, err
	}
	return slices.Concat(line[:len(line)-1], []byte(","), origin[1:]), nil // one object with the fields of both
}

// A File is a stored day that has been read but not yet checked.
type File struct {
	Date civil.Date
	Path string
	Raw  []byte

	planned bool
}

// Text returns the file without what an editor or git may have done to its encoding and line ends.
func (f File) Text() ([]byte, error) {
	decoded, err := text.Decode(f.Raw)
	return bytes.ReplaceAll(decoded, []byte("\r\n"), []byte("\n")), err
}

// Day decodes the file and checks that each board's solution solves it.
func (f File) Day() (Day, error) {
	data, err := f.Text()
	if err != nil {
		return Day{}, f.damaged(err)
	}
	var fields struct {
		Format    int
		Date      string
		Withdrawn []puzzle.Identity
		SeedCheck string `json:"seed_check"`
		Boards    []json.RawMessage
	}
	// A newer format may give the other fields other types, so its number is looked at first.
	err = json.Unmarshal(data, &fields)
	if fields.Format > format {
		return Day{}, fmt.Errorf("%s is in format %d, which is newer than this gridpress reads (%d). Upgrade gridpress, or else %s", f.Path, fields.Format, format, f.remedy())
	}
	switch {
	case err != nil:
		return Day{}, f.damaged(locate(err, data))
	case fields.Format < 1:
		return Day{}, f.damaged(errors.New(`it has no "format" number`))
	case fields.Date != f.Date.String():
		return Day{}, f.damaged(fmt.Errorf(`its "date" is %.20q, not the date in its name`, fields.Date))
	}
	boards, err := decodeBoards(fields.Boards)
	if err != nil {
		return Day{}, f.damaged(err)
	}
	return Day{f.Date, boards, fields.Withdrawn, fields.SeedCheck}, nil
}

func decodeBoards(objects []json.RawMessage) ([]Entry, error) {
	if len(objects) == 0 {
		return nil, errors.New(`it has no "boards"`)
	}
	if len(objects) > roller.MaxBoards {
		return nil, fmt.Errorf("it has %d boards, and a day holds at most %d", len(objects), roller.MaxBoards)
	}
	var boards []Entry
	for i, object := range objects {
		board, origin, err := decodeBoard(object)
		if err != nil {
			return nil, fmt.Errorf("board %d: %w", i+1, err)
		}
		if id := board.Kind.ID; !roller.IsID(board.ID, board.Kind) {
			return nil, fmt.Errorf(`board %d has the "id" %.20q, where %s, %s or %s-2 belongs`, i+1, board.ID, id, roller.MiniPrefix+id, id)
		}
		if slices.ContainsFunc(boards, func(b Entry) bool { return b.ID == board.ID }) {
			return nil, fmt.Errorf("it has two %s boards", board.ID)
		}
		boards = append(boards, Entry{board.ID, board.Board, origin})
	}
	return boards, nil
}

func decodeBoard(object []byte) (board notation.Stored, origin Origin, err error) {
	originErr := json.Unmarshal(object, &origin)
	if origin.Reveal != 0 {
		if object, err = withSolution(object); err != nil {
			return board, origin, err
		}
	}
	if err = board.UnmarshalJSON(object); err == nil && originErr != nil {
		err = errors.New(`"added" must be true or false, "reveal" a date, and "title" and "instead_of" text`)
	}
	return board, origin, err
}

// locate words an error of package json for someone who is looking at the file.
func locate(err error, data []byte) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return errors.New("it is empty")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("broken JSON on line %d: %w", 1+bytes.Count(data[:max(syntax.Offset-1, 0)], []byte("\n")), err)
	}
	return errors.New(`it is not an object with a "format" number, a "date" string and a list of "boards"`)
}

func (f File) damaged(cause error) error {
	return fmt.Errorf("%s is damaged: %w. It was left as it is: %s", f.Path, cause, f.remedy())
}

func (f File) remedy() string {
	if f.planned {
		return "restore it from git, or delete it and make the change again"
	}
	return fmt.Sprintf("restore it from git (git restore %s), or copy the site's %s/puzzles.json over it", f.Path, f.Date)
}
