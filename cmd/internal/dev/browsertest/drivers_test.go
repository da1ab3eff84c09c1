package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/dev/testtool"
)

// launch runs a program, with a home of its own, until the test ends.
func launch(t *testing.T, program *exec.Cmd, environment ...string) {
	t.Helper()
	home := filepath.Join(scratch, filepath.Base(program.Path)) // not the test's folder, as a browser's helpers can outlast it
	testtool.Must(t, os.MkdirAll(home, 0o777))
	program.Env = append(append(os.Environ(), "HOME="+home), environment...)
	testtool.Must(t, program.Start())
	t.Cleanup(func() {
		if program.Process.Signal(os.Interrupt) != nil {
			_ = program.Process.Kill()
		}
		_ = program.Wait()
	})
}

// eventually waits for a program that is starting.
func eventually(t *testing.T, attempt func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		if err := attempt(); err == nil || time.Since(start) > patience {
			testtool.Must(t, err)
			return
		}
	}
}

// With no DNS, none of Firefox's own services can reach out. The test's site has a numeric address.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// marionette speaks Firefox's own form of WebDriver, which needs no geckodriver.
type marionette struct {
	connection net.Conn
	replies    *bufio.Reader
}

func startFirefox(t *testing.T) driver {
	path := testtool.Need(t, "firefox-esr", "firefox")
	profile := filepath.Join(scratch, "firefox-profile")
	testtool.WriteFile(t, filepath.Join(profile, "user.js"), firefoxPreferences)
	launch(t, exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile), "MOZ_CRASHREPORTER_DISABLE=1")
	m := new(marionette)
	eventually(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			m.connection, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	m.replies = bufio.NewReader(m.connection)
	t.Cleanup(func() {
		_ = m.send("Marionette:Quit", params{}, nil)
		_ = m.connection.Close()
	})
	testtool.Must(t, m.receive(new(any))) // its greeting
	testtool.Must(t, m.send("WebDriver:NewSession", params{}, nil))
	return m
}

// receive reads a message: its length, a colon, and JSON.
func (m *marionette) receive(into any) error {
	_ = m.connection.SetDeadline(time.Now().Add(patience))
	var length int64
	if _, err := fmt.Fscanf(m.replies, "%d:", &length); err != nil {
		return err
	}
	return json.NewDecoder(io.LimitReader(m.replies, length)).Decode(into)
}

func (m *marionette) send(command string, with params, result any) error {
	message, err := json.Marshal([]any{0, 1, command, with})
	if err == nil {
		_, err = fmt.Fprintf(m.connection, "%d:%s", len(message), message)
	}
	var fault params
	if err == nil {
		err = m.receive(&[]any{new(int), new(int), &fault, &struct{ Value any }{result}})
	}
	if fault != nil {
		return fmt.Errorf("%s: %v", command, fault["message"])
	}
	return err
}

func (m *marionette) navigate(url string) error {
	return m.send("WebDriver:Navigate", params{"url": url}, nil)
}

func (m *marionette) execute(script string, result any) error {
	return m.send("WebDriver:ExecuteScript", params{"script": script, "args": []any{}}, result)
}

func (m *marionette) perform(actions []params) error {
	return m.send("WebDriver:PerformActions", params{"actions": actions}, nil)
}

// A webDriver is the address of a WebDriver server, or of a session on one.
type webDriver string

// startWebKit runs WebKitGTK's own small browser, which has no services, on a screen of its own.
func startWebKit(t *testing.T) driver {
	path := testtool.Need(t, "WebKitWebDriver")
	screen := exec.Command(testtool.Need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp")
	output, err := screen.StdoutPipe()
	testtool.Must(t, err)
	launch(t, screen)
	var display string
	_, err = fmt.Fscanln(output, &display)
	testtool.Must(t, err)

	free, err := net.Listen("tcp", "127.0.0.1:0")
	testtool.Must(t, err)
	testtool.Must(t, free.Close())
	launch(t, exec.Command(path, fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)), "DISPLAY=:"+display, "GDK_BACKEND=x11", "NO_AT_BRIDGE=1")
	server := webDriver("http://" + free.Addr().String())
	eventually(t, func() error { return server.send(http.MethodGet, "/status", nil, nil) })
	var session struct{ SessionID string }
	testtool.Must(t, server.send(http.MethodPost, "/session", params{"capabilities": params{}}, &session))
	d := server + webDriver("/session/"+session.SessionID)
	t.Cleanup(func() { _ = d.send(http.MethodDelete, "", nil, nil) })
	return d
}

func (d webDriver) send(method, command string, with params, result any) error {
	var body bytes.Buffer
	if with != nil {
		if err := json.NewEncoder(&body).Encode(with); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, string(d)+command, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		fault, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s: %s", command, fault)
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
}

func (d webDriver) navigate(url string) error {
	return d.send(http.MethodPost, "/url", params{"url": url}, nil)
}

func (d webDriver) execute(script string, result any) error {
	return d.send(http.MethodPost, "/execute/sync", params{"script": script, "args": []any{}}, result)
}

func (d webDriver) perform(actions []params) error {
	return d.send(http.MethodPost, "/actions", params{"actions": actions}, nil)
}
