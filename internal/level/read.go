package level

// read reads a level file.
func read(source Source, _ library) (*Level, error) {
	top, err := open(source)
	if err != nil {
		return nil, err
	}
	level := &Level{
		Number:  top.get("number").whole(1, 1, Count),
		Name:    top.need("name").text(""),
		Motto:   top.get("motto").text(""),
		Tune:    top.get("tune").text(""),
		Par:     top.get("par").number(60, 1, 3600),
		Reach:   top.get("reach").number(MaxReach, 20, MaxReach),
		Gravity: top.get("gravity").number(DefaultGravity, 2, 100),
	}
	level.Look, level.Floor = readLook(top, readPalette(top.get("palette")))
	top.close()
	return level, top.doc.err()
}
