package site

import (
	"encoding/xml"
	"net/url"
	"slices"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/days/archive"
)

const (
	feedDays    = 14
	feedPath    = "feed.xml"
	sitemapPath = "sitemap.xml"
)

// discoveryFiles are for feed readers and search engines, which need absolute addresses.
func (s *Site) discoveryFiles(c Calendar, loaded recent) []File {
	if s.settings.BaseURL == "" {
		return nil
	}
	days, key := loaded.pick(c.latest(feedDays))
	var folders []string
	for _, page := range s.pages {
		if !page.inset() {
			folders = append(folders, page.folder)
		}
	}
	listed := c.listed()
	files := []File{
		{Path: feedPath, Key: digest(key, s.notesKey(days), s.settings.Start), Render: func() ([]byte, error) { return s.feed(days) }},
		{Path: sitemapPath, Key: digest(folders, span(listed)), Render: func() ([]byte, error) { return s.sitemap(folders, listed) }},
	}
	if base, err := url.Parse(s.settings.BaseURL); err == nil && base.Path == "/" { // crawlers look nowhere else
		robots := "User-agent: *\nAllow: /\nSitemap: " + s.settings.BaseURL + sitemapPath + "\n"
		files = append(files, File{Path: "robots.txt", Key: "robots", Render: constant([]byte(robots))})
	}
	return files
}

// span shortens consecutive dates to their first and last, for a file's key.
func span(dates []civil.Date) string {
	if len(dates) == 0 {
		return "none"
	}
	return dates[0].String() + " " + dates[len(dates)-1].String()
}

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"http://www.w3.org/XML/1998/namespace lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Updated  string      `xml:"updated"`
	Author   string      `xml:"author>name"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomEntry struct {
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Updated string      `xml:"updated"`
	Links   []atomLink  `xml:"link"`
	Summary string      `xml:"summary"`
	Content atomContent `xml:"content"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	Text string `xml:",chardata"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Type string `xml:"type,attr"`
	Href string `xml:"href,attr"`
}

func (s *Site) feed(days []archive.Day) ([]byte, error) {
	base, title := s.settings.BaseURL, s.settings.Title
	feed := atomFeed{
		Language: s.words.Tag(), ID: base, Title: title, Author: title, Updated: s.midnight(s.settings.Start),
		Links: []atomLink{{"self", "application/atom+xml", base + feedPath}, {"alternate", "text/html", base}},
	}
	for _, day := range days {
		address, view := base+DayFolder(day.Date), s.newDayView(day, Place{})
		view.Note = s.notes[day.Date].inFeed
		content, err := s.layouts.execute("feed", map[string]any{"BaseURL": base, "SiteTitle": title, "Data": view})
		if err != nil {
			return nil, err
		}
		feed.Updated = s.midnight(day.Date)
		feed.Entries = append(feed.Entries, atomEntry{
			ID: address, Title: s.dayTitle(day.Date), Updated: feed.Updated, Summary: s.summary(view),
			Content: atomContent{"html", string(content)},
			Links:   []atomLink{{"alternate", "text/html", address}, {"enclosure", "application/pdf", address + dayPDF}},
		})
	}
	slices.Reverse(feed.Entries)
	return encodeXML(feed)
}

func (s *Site) midnight(date civil.Date) string {
	year, month, day := date.Time().Date()
	return time.Date(year, month, day, 0, 0, 0, 0, s.settings.Timezone).Format(time.RFC3339)
}

// sitemap lists the days but not their boards, which keeps a century within one file's limit of
// 50,000 addresses.
func (s *Site) sitemap(pages []string, listed []civil.Date) ([]byte, error) {
	type entry struct {
		Loc string `xml:"loc"`
	}
	sitemap := struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		URLs    []entry  `xml:"url"`
	}{}
	folders := append([]string{"", archiveFolder, printFolder, makeFolder, playFolder}, pages...)
	for _, date := range listed {
		folders = append(folders, DayFolder(date))
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		sitemap.URLs = append(sitemap.URLs, entry{s.settings.BaseURL + escapePath(folder)})
	}
	return encodeXML(sitemap)
}

func encodeXML(document any) ([]byte, error) {
	data, err := xml.Marshal(document)
	return slices.Concat([]byte(xml.Header), data, []byte("\n")), err
}
