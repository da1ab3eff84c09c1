package bridge

import "syscall/js"

// Serve offers the calls as the global function "answer", from JSON text to JSON text, and never
// returns. An error goes to the console, and its answer is null.
func Serve(calls Calls) {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer, err := calls.Answer([]byte(args[0].String()))
		if err != nil {
			js.Global().Get("console").Call("error", err.Error())
			return "null"
		}
		return string(answer)
	}))
	select {}
}
