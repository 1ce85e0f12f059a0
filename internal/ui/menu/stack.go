package menu

// Stack is the open menus. The last one is in front.
type Stack []*Menu

// Front returns the menu in front, or nil if none is open.
func (s Stack) Front() *Menu {
	if len(s) == 0 {
		return nil
	}
	return s[len(s)-1]
}

// Push opens a menu whose page comes from build.
func (s *Stack) Push(build func() Page) { *s = append(*s, Open(build)) }

// Pop closes the menu in front.
func (s *Stack) Pop() { *s = (*s)[:len(*s)-1] }
