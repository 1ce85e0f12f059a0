package input

// Step is everything that the players did in one 1/60 s step of the game, in play or in a menu.
// Its zero value is a step in which nobody did anything.
type Step struct {
	Commands Commands // without their yaw, which the game adds from each seat's camera
	Looks    [Seats]Look
	Away     bool // the window lost the focus or was minimised

	Pointer Pointer
	Typing  Typing
	Control Control // a key, mouse button or pad control that went down, whatever it is bound to; for rebinding
	Device  Device  // the one used last; for prompts

	Joins    [Seats]bool // a free pad pressed A or Start for this seat, and keeps it if the game seats a player there
	PadsLost [Seats]bool // this seat's pad was unplugged
	Unmapped string      // the name of a pad that was plugged in, and needs to be set up
	FreePad  Family      // of a pad that could join now; Keyboard if there is none
	PadSetup PadSetup

	Fullscreen, Screenshot, Figures bool // F11 or Alt+Enter, F12 or F3 went down
}

// MenuButtons are the buttons that only menus read. They cannot be rebound, so that nobody is locked out of the menus.
// The four directions are pressed again and again while they are held.
const MenuButtons = Confirm | Cancel | Up | Down | Left | Right

// Pressed returns the buttons that went down at any seat.
func (s *Step) Pressed() Buttons {
	var pressed Buttons
	for _, command := range s.Commands {
		pressed |= command.Pressed
	}
	return pressed
}

// Look is one step's turn of a camera.
type Look struct {
	Yaw, Pitch float64 // radians
	Recentre   bool    // swing behind the dog
}

// Pointer is the mouse.
type Pointer struct {
	X, Y          float64 // pixels from the picture's top left corner
	Width, Height int     // of the picture, in the same pixels; 0 without a window
	Moved         bool
	Down          bool // the main button is held
	Clicked       bool // the main button went down, however briefly
	Back          bool // the second button went down
	Wheel         int  // notches; positive is up
}

// Typing is what a text field reads.
type Typing struct {
	Text   string
	Erased int  // presses of Backspace, which come before Text
	Busy   bool // a key that types is down, so this step's Confirm and directions may be Space and WASD
}
