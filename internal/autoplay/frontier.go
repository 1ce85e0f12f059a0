package autoplay

// lead is a way to a place that a search has yet to follow up.
type lead struct {
	place, parent placeID
	link          int32 // below 0 where the search starts
	cost, promise float32
}

// frontier is a binary heap of leads, the most promising first. Package heap would allocate for each one.
type frontier []lead

func (f *frontier) push(l lead) {
	heap := append(*f, l)
	i := len(heap) - 1
	for ; i > 0 && l.promise < heap[(i-1)/2].promise; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *f = l, heap
}

func (f *frontier) pop() lead {
	heap, size := *f, len(*f)-1
	first, last, i := heap[0], heap[size], 0
	for child := 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && heap[child+1].promise < heap[child].promise {
			child++
		}
		if last.promise <= heap[child].promise {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], *f = last, heap[:size]
	return first
}
