package level

// The limits on files that other packages rely on.
const (
	MaxThings    = 1_000
	MaxCreatures = 300
	MaxMounds    = 200
	MaxToys      = 3
	MaxGates     = 32
	MaxSteps     = 20
	MaxHints     = 50

	MaxBookSize = (maxModelFiles + Count + 1) * maxFileSize // bytes in all the files of a Book
)

// The limits on scripts and looks. docs/jobs.md and docs/levels.md state them.
const (
	maxZones        = 200
	maxRules        = 1_000 // once "each" has copied them
	maxConditions   = 4_000
	maxEffects      = 4_000
	maxPairs        = 100_000 // copies that names cover, and pairs of who and where, which a tick may have to look at
	maxMoveCorners  = 64
	maxGift         = 100 // treats or power-ups from one effect
	maxDogs         = 100 // that a thing or a condition asks for
	maxShot         = 20  // seconds
	maxModels       = 256 // each is a draw call
	maxJoints       = 64  // in one model
	maxPictureParts = 500
)

// The other limits on files. docs/levels.md states them.
const (
	maxFileSize   = 256 << 10 // bytes
	maxModelFiles = 64
	maxParts      = 30_000 // after expansion
	maxSolids     = 12_000
	maxMovers     = 500
	maxCopies     = 2_000 // of one pattern
	maxSpots      = 2_000 // in each list of treats, power-ups and stars
	maxChartSide  = 64    // cells
	maxChartUses  = 100
	maxCover      = 60_000_000  // the squares around all the solids, in square units, which the size of their index follows
	maxSearch     = 100_000_000 // solids that dropping and scattering may have to look at: a few seconds' work
	maxPrompts    = 50
	maxNesting    = 8      // models and groups within each other
	maxProbes     = 10_000 // copies that are dropped or scattered, each of which searches the solids
	maxProbers    = 300    // props that hold such copies, each of which has the solids indexed again
	maxDistance   = 3_000  // any coordinate or size
	maxSpeed      = 500    // per second, of a flow or a spring
	maxAngle      = 3_600  // degrees
	maxLine       = 80     // letters in a name, a motto or a prompt
)
