// Package bridge lets scripts call Go functions in WebAssembly, with JSON in and out.
package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Calls are the functions that scripts may call, by name.
type Calls map[string]Call

// A Call decodes its argument and runs a function on it.
type Call func(argument json.RawMessage) (any, error)

// MayFail makes a call of a function that returns an error for a request that scripts should never send.
func MayFail[In, Out any](function func(In) (Out, error)) Call {
	return func(argument json.RawMessage) (any, error) {
		var in In
		if err := json.Unmarshal(argument, &in); err != nil {
			return nil, err
		}
		return function(in)
	}
}

// Of makes a call of a function that always has an answer.
func Of[In, Out any](function func(In) Out) Call {
	return MayFail(func(in In) (Out, error) { return function(in), nil })
}

// Answer takes a request with one field, such as {"read": "53..7"}. The field's name picks the
// call, and its value is the argument.
func (c Calls) Answer(request []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(request, &fields); err != nil {
		return nil, err
	}
	for name, argument := range fields {
		if call := c[name]; call != nil && len(fields) == 1 {
			answer, err := call(argument)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			return json.Marshal(answer)
		}
	}
	return nil, errors.New("a request needs one field, which names a call")
}
