package typeset

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"image"
	"regexp"
	"strconv"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"gridpress/cmd/internal/render/svg"
	"gridpress/cmd/internal/render/typeface"
)

// drawSVG returns nil for a logo that is not wide.
func drawSVG(file []byte, face *typeface.Face) (picture image.Image, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			picture, err = nil, fmt.Errorf("it cannot be drawn (%v)", fault)
		}
	}()
	widest := 0.0
	file = regexp.MustCompile(`<text\b[^>]*>[^<]*</text>`).ReplaceAllFunc(file, func(element []byte) []byte {
		path, width := outlined(element, face)
		widest = max(widest, width)
		return path
	})
	// These are drawn wrongly or not at all. Other unknown elements are editors' own notes.
	if found := regexp.MustCompile(`<(text|image|use|mask|clipPath|filter|pattern|foreignObject)\b`).Find(file); found != nil {
		return nil, fmt.Errorf("it uses SVG’s %s> in a way that cannot be printed", found)
	}
	icon, err := oksvg.ReadIconStream(bytes.NewReader(bytes.ReplaceAll(file, []byte("currentColor"), []byte("black"))), oksvg.IgnoreErrorMode)
	if err != nil {
		return nil, err
	}
	box := icon.ViewBox
	switch {
	case !(box.H > 0) || box.W < wideRatio*box.H:
		return nil, nil
	case widest > box.X+box.W:
		return nil, errors.New("its text would not fit it in the PDFs’ font")
	}
	scale := logoPixels / box.W
	drawn := image.NewRGBA(image.Rect(0, 0, logoPixels, max(1, int(box.H*scale))))
	icon.Transform = rasterx.Identity.Scale(scale, scale).Translate(-box.X, -box.Y)
	icon.Draw(rasterx.NewDasher(drawn.Rect.Dx(), drawn.Rect.Dy(), rasterx.NewScannerGV(drawn.Rect.Dx(), drawn.Rect.Dy(), drawn, drawn.Rect)), 1)
	return drawn, nil
}

// outlined turns a plain text element into a path, as oksvg has no fonts, and says where it ends.
// It returns as it is an element that it cannot place.
func outlined(element []byte, face *typeface.Face) (path []byte, right float64) {
	var text struct {
		X          float64    `xml:"x,attr"`
		Y          float64    `xml:"y,attr"`
		Size       string     `xml:"font-size,attr"`
		Weight     string     `xml:"font-weight,attr"`
		Anchor     string     `xml:"text-anchor,attr"`
		Baseline   string     `xml:"dominant-baseline,attr"`
		Attributes []xml.Attr `xml:",any,attr"`
		Content    string     `xml:",chardata"`
	}
	xmlErr := xml.Unmarshal(element, &text)
	size, sizeErr := strconv.ParseFloat(strings.TrimSuffix(text.Size, "px"), 64)
	letters, fontErr := face.Printable(text.Content)
	drop, known := map[string]float64{"": 0, "auto": 0, "alphabetic": 0, "middle": 260, "central": 340}[text.Baseline]
	if cmp.Or(xmlErr, sizeErr, fontErr) != nil || !known {
		return element, 0
	}
	style := typeface.Regular
	if text.Weight != "normal" && text.Weight >= "600" { // or bold
		style = typeface.Bold
	}
	line, scale := face.Line(letters, style), size/typeface.Em
	width := float64(line.Width) * scale
	left := text.X - width*map[string]float64{"middle": 0.5, "end": 1}[text.Anchor]
	path = []byte("<g")
	for _, attribute := range text.Attributes {
		path = fmt.Appendf(path, ` %s="%s"`, attribute.Name.Local, html.EscapeString(attribute.Value))
	}
	return fmt.Appendf(path, `><path transform="matrix(%f 0 0 %f %f %f)" d="%s"/></g>`, scale, -scale, left, text.Y+drop*scale, svg.Outline(line)), left + width
}
