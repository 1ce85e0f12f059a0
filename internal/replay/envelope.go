package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// A file is the magic words, three 32-bit little-endian numbers, and the deflated body. The numbers are the format,
// the length of what follows them, and its CRC-32.
const (
	magic      = "Rudi Foodi replay\n"
	headerSize = len(magic) + 3*4

	// format goes up only when older readers would misread a file. New sections need no new format: readers skip them.
	format = 1
)

// maxFileSize is the size in bytes of the largest replay: about two days of play.
const maxFileSize = 64 << 20

const maxBodySize = 96 << 20 // bytes, once inflated

func seal(body []byte, level int) []byte {
	out := bytes.NewBuffer(make([]byte, headerSize, headerSize+len(body)+len(body)/1000)) // room for it uncompressed
	// The level is valid and a buffer takes whatever it is given, so none of these can fail.
	packer, _ := flate.NewWriter(out, level)
	_, _ = packer.Write(body)
	_ = packer.Close()

	file := out.Bytes()
	numbers, packed := file[copy(file, magic):], file[headerSize:]
	for i, number := range []uint32{format, uint32(len(packed)), crc32.ChecksumIEEE(packed)} {
		binary.LittleEndian.PutUint32(numbers[4*i:], number)
	}
	return file
}

func unseal(file []byte) (body []byte, err error) {
	switch {
	case len(file) == 0:
		return nil, errors.New("the file is empty")
	case !bytes.HasPrefix([]byte(magic), file[:min(len(file), len(magic))]):
		return nil, errors.New("this is not a Rudi Foodi replay")
	case len(file) < headerSize:
		return nil, errors.New("the replay is cut short, inside its header")
	}
	number := func(i int) uint32 { return binary.LittleEndian.Uint32(file[len(magic)+4*i:]) }
	version, length, sum, packed := number(0), int64(number(1)), number(2), file[headerSize:]
	switch {
	case version != format:
		return nil, fmt.Errorf("the replay has format %d, and this version of the game reads format %d", version, format)
	case int64(len(packed)) < length:
		return nil, fmt.Errorf("the replay is cut short: it has %d of its %d bytes", len(file), int64(headerSize)+length)
	case int64(len(packed)) > length || crc32.ChecksumIEEE(packed) != sum:
		return nil, damaged(errors.New("its checksum does not match"))
	}
	body, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxBodySize+1))
	if err != nil {
		return nil, damaged(err)
	}
	if len(body) > maxBodySize {
		return nil, fmt.Errorf("the replay unpacks to more than the limit of %d MB", maxBodySize>>20)
	}
	return body, nil
}

func damaged(cause error) error { return fmt.Errorf("the replay is damaged: %w", cause) }
