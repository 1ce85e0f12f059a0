package level

import "testing"

func TestBuiltInLevelsAreNumberedAsTheirFilesAreOrdered(t *testing.T) {
	for number := 1; number <= Count; number++ {
		if got := BuiltIn().Level(number).Number; got != number {
			t.Errorf("file %d holds level %d", number, got)
		}
	}
}
