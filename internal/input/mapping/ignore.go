package mapping

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rudi-foodi/internal/userfile"
)

// The variables by which Steam hides the pads that it stands in for.
const (
	ignoreVariable     = "SDL_GAMECONTROLLER_IGNORE_DEVICES"
	exceptVariable     = "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"
	allowSteamVariable = "SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD"
)

var steamVirtualPad = Product{0x28de, 0x11ff}

// IgnoreList holds the products that the environment asks the game to ignore. Its zero value ignores nothing.
type IgnoreList struct {
	ignored    []Product
	only       []Product // if there are any, all others are ignored
	allowSteam bool
}

// ReadIgnoreList reads SDL's variables. It keeps what it can, and its error names the variable with a mistake.
func ReadIgnoreList(getenv func(string) string) (IgnoreList, error) {
	var mistake error
	read := func(variable string) []Product {
		products, err := parseProducts(getenv(variable))
		if err != nil {
			mistake = fmt.Errorf("%s: %w", variable, err)
		}
		return products
	}
	allowSteam, _ := strconv.ParseBool(getenv(allowSteamVariable))
	list := IgnoreList{read(ignoreVariable), read(exceptVariable), allowSteam}
	return list, mistake
}

var productSyntax = regexp.MustCompile(`(?i)0x([[:xdigit:]]{1,4})\s*/\s*0x([[:xdigit:]]{1,4})\b`)

// parseProducts reads pairs such as 0x054c/0x09cc, or after an @ the name of a file of them.
func parseProducts(value string) ([]Product, error) {
	if path, isFile := strings.CutPrefix(value, "@"); isFile {
		const largest = 1 << 20 // bytes
		data, err := userfile.Read(path, largest)
		if err == nil {
			value, err = userfile.Text(data)
		}
		if err != nil {
			return nil, err
		}
	}
	var products []Product
	for _, pair := range productSyntax.FindAllStringSubmatch(value, -1) {
		vendor, _ := strconv.ParseUint(pair[1], 16, 16)
		number, _ := strconv.ParseUint(pair[2], 16, 16)
		products = append(products, Product{uint16(vendor), uint16(number)})
	}
	if rest := strings.Trim(productSyntax.ReplaceAllString(value, ""), ", \t\r\n"); rest != "" {
		return products, fmt.Errorf("%.20q is not a pair such as 0x054c/0x09cc", rest)
	}
	return products, nil
}

// Ignores reports whether a device is to be ignored. One that tells no product never is.
func (l IgnoreList) Ignores(guid GUID) bool {
	switch product := guid.Product(); {
	case product == Product{}, product == steamVirtualPad && l.allowSteam:
		return false
	case len(l.only) > 0:
		return !slices.Contains(l.only, product)
	default:
		return slices.Contains(l.ignored, product)
	}
}
