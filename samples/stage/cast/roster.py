"""Who is in the cast. A row is `name | type | skin and accent colours | parts`; source/cast draws the parts.

Ids count through the rows of a type, and decide voices, so a new character goes at the end.
"""

# The hero, the host, the rival and the narrator, then twelve companions.
COMPANY = """
Pip | spark | ffd75e e8483f | round tuft scarf shiny smile blush
Madame Marquee | ember | ffb3a0 8a3fd0 | egg tophat bowtie lashes grin blush
Understudy | shade | b9a4f0 30c8b8 | round mohawk scarf sleepy smirk
Old Prompter | frost | cfe0ee 5470c8 | pear fez glasses beard dots smile
Bubbles | tide | 5cc4f5 ff8fb8 | drop fins shiny purr blush
Cinder | ember | ff8a4a ffd23f | round cat flame whiskers shiny purr button
Flurry | frost | f2fbff 5cc4f5 | cloud bunny scarf shiny buck blush
Sprig | leaf | 92dc62 4fae48 | round sprout freckles shiny smile
Zip | spark | ffe04a 4aa8ff | wide mouse bolt bright buck whiskers
Wisp | shade | c9b4ff 7df0d4 | sheet candle shiny oh blush
Nori | tide | 4fdcc8 ff9d6b | jelly shell lashes smile freckles
Chili | ember | f5544a 62c850 | egg horns sprout bright fang blush
Pingo | frost | 6f8fd8 ff6b6b | egg beanie muzzle beak dots
Morel | leaf | ffe8c4 f0504a | pear mushroom dots purr blush
Dynamo | spark | c8d2e0 ffc21f | block bolts bulb rivets cyclops grin
Vesper | shade | 9474dc ff7ab8 | round batwings bow lashes fang
"""

# For each world: six enemies, the mini-boss, the boss and three folk.
TROUPES = {
    "meadow": """
Clover | leaf | 7fd45a fff3f8 | round flower dots smile blush
Bumble | spark | ffcf3a 4a3a58 | wide wings antennae stripes bright smirk
Thumper | leaf | d9b48c 7fd45a | egg bunny bright buck whiskers
Dewdrop | tide | 8fdcff 7fd45a | drop dots oh blush
Dotty | ember | f5544a 3a2c48 | jelly antennae spots goggly smile
Burr | leaf | a8b848 d9b48c | spiky sleepy flat freckles
Sergeant Ram | leaf | fff4e0 e0a458 | cloud ram moustache bright flat
Queen Dandelion | leaf | ffe9a0 ffc21f | round petals crown lashes smirk blush
Farmer Oats | leaf | f5c89c e8c060 | pear cowboy freckles dots buck
Posy | leaf | ffc0d4 ff6b9c | round bear flower shiny smile
Truffle | ember | ffb0b8 7a5ad0 | wide cat cap snout dots smile
""",
    "cove": """
Pinch | tide | ff7a5c ffd9b0 | wide claws goggly zigzag
Puffer | tide | ffd87a ff9d4a | spiky fins goggly oh
Squall | frost | f4f8ff 3f6fd8 | egg feathers sailor beak sleepy
Coco | leaf | a87048 5cc850 | round palm three oh
Starla | spark | ff9fb8 fff0a0 | star freckles lashes smile
Limpet | tide | 9cd8c0 f0b8e0 | jelly shell sleepy flat
Bosun Barnacle | tide | 7fa8c8 e8483f | pear sailor tusks moustache dots flat
Captain Clack | tide | f0503c 3a3058 | wide claws pirate patch bright grin
Sandy | spark | f8dca0 30c0d8 | round cap freckles shiny tongue
Pearl | tide | fff0f8 ff9fd0 | round fins bow lashes oh
Skipper Gull | frost | dce4f0 ffc21f | pear feathers beanie beak bright
""",
    "wood": """
Button | leaf | fff0d8 e0884a | jelly mushroom bright oh
Stinkhorn | shade | c8d890 9a5ad8 | egg mushroom sleepy tongue spots
Sluggo | tide | b8d860 ff9d4a | jelly antennae goggly flat spots
Acorn Al | leaf | e0a860 8a5a38 | egg acorn dots grin
Glimmer | spark | 5a6a98 e8ff6a | round wings bulb shiny smile
Bandit | shade | a8a8b8 4a4058 | wide cat mask button bright smirk
Elder Hoot | leaf | b08058 ffd9a0 | pear cat feathers glasses beak goggly
King Toadstool | leaf | f0dcc0 e02858 | pear mushroom beard glow flat
Fern | leaf | 6cc890 fff08a | egg antlers lashes smile freckles
Chanterelle | ember | ffe0b0 ffb020 | round mushroom lashes purr
Digby | shade | 8a7898 ffd23f | wide hardhat snout dots buck
""",
    "dunes": """
Prickle | leaf | 5cb868 ff7ab8 | spiky flower dots zigzag
Scarab | spark | 38b0b8 ffd23f | jelly horns wings bright flat
Fennec | ember | ffd49a ff9d6b | round mouse button slit purr
Wrappers | shade | e8dcc0 a89878 | egg bandage cyclops flat
Sting | ember | c8683c ffd23f | gem claws three fang
Dust Devil | ember | e0b478 c8683c | drop horns goggly tongue
Sheriff Saguaro | leaf | 48a058 b87840 | egg cowboy moustache freckles sleepy flat
Pharaoh Phew | ember | ffc850 3060d0 | gem mane fez slit smirk whiskers
Mirage | tide | a0e8e8 ff8fd0 | sheet fez lashes smile
Humphrey | ember | d8a468 e8483f | pear floppy fez sleepy buck
Dates | leaf | 9a6848 68c858 | wide palm shiny grin
""",
    "peaks": """
Snowball | frost | ffffff 58b8f0 | round beanie carrot dots smile
Shiver | frost | a0e0ff e8faff | gem crystals goggly zigzag
Waddles | frost | 485888 ffc21f | pear tuft muzzle beak bright
Ibex | leaf | c8b8a8 8a6848 | egg ram beard slit flat
Mitten | frost | e8f0ff ff6b8a | wide bear scarf button dots purr
Hailstone | tide | 88a8d8 ffffff | spiky cyclops grin
Olga Icebeard | frost | f8c8b0 a8b8d0 | block viking beard bright grin
The Abominable | frost | eef6ff 78a8e8 | cloud horns muzzle tusks goggly flat
Cocoa | ember | b07850 fff0e0 | round bear beanie button shiny smile
Sherpa Lu | frost | b8d8f8 ff8a3a | egg goggles scarf bright smile
Aurora | spark | b8ffe0 d08aff | drop halo lashes smile
""",
    "candy": """
Gumdrop | leaf | 6ce890 ffffff | jelly freckles shiny tongue
Bonbon | ember | ff8fb8 fff0a0 | wide fins stripes lashes oh
Floss | frost | ffc8f0 9adcff | cloud bow sleepy smile
Fudge | shade | 8a5840 f04058 | block cherry bright grin
Sherbet | spark | fff078 ff8fb8 | star goggly tongue blush
Minty | frost | c0ffe8 ff5868 | round propeller stripes dots purr
Ginger Snap | ember | d08848 ffffff | round bear bowtie cracks goggly zigzag
Chef Ganache | ember | 7a4838 ffffff | pear chef moustache bright grin blush
Sprinkles | spark | fff0f0 ff68a8 | cloud cherry spots shiny smile
Toffee | ember | e8a850 8a5840 | block floppy button shiny tongue
Granny Jam | tide | d878c8 fff0f8 | jelly bow glasses dots smile
""",
    "graves": """
Zombie | shade | 98c080 e088a8 | block tuft stitches goggly zigzag
Ghost | shade | f4f4ff b8c8ff | sheet dots oh blush
Jack | ember | ff9428 58a040 | wide sprout glow zigzag
Flitter | shade | 685890 ff6b8a | round batwings cat goggly fang
Rattles | frost | f0ead8 8a8098 | pear cracks hollow teeth
Wick | ember | fff0c8 ffa028 | egg candle sleepy flat
Hexie | shade | a0dc78 6a40b8 | egg witch carrot lashes smirk
Count Encore | shade | d8d0f0 b01838 | egg batwings tophat monocle slit fang
Mort | shade | b0b8c0 484060 | gem tophat cracks sleepy smile
Boo Peep | frost | e0f0ff ff9fd0 | sheet bow shiny smile
Salem | shade | 504868 ffc21f | round cat witch whiskers slit purr
""",
    "works": """
Cog | spark | d8a850 8a6848 | spiky rivets cyclops flat
Sprocket | spark | a8b8c8 f0504a | block antennae rivets dots teeth
Rusty | ember | c87048 889098 | gem bolts cracks sleepy zigzag
Oilcan | shade | 585870 ffd23f | drop goggles glow smirk
Tick | spark | f8e8c0 c89030 | round bear moustache goggly oh
Steamy | tide | e0e8f0 c87048 | cloud hardhat dots tongue
Foreman Flange | spark | 8898b0 ffb020 | block bolts hardhat moustache bright teeth
Grandfather Clock | spark | c89048 583828 | egg bolts tophat monocle beard glow flat
Widget | spark | 88d8d0 ff8a3a | round propeller rivets shiny grin
Tinker Tess | ember | f8c098 a85838 | round mouse goggles lashes buck
Cuckoo | leaf | 78b8f0 f0504a | drop feathers beak goggly
""",
    "reef": """
Jellybean | tide | f0a0f0 a0f0ff | sheet spots dots smile
Angler | shade | 486898 c0ff78 | wide fins bulb goggly teeth
Urchin | shade | 8858c0 ff9fd0 | spiky three oh
Clownie | ember | ff8838 ffffff | egg fins stripes bright oh
Volt Eel | spark | 68c898 fff04a | pear fins bolt slit zigzag
Kelpie | leaf | 389878 88e068 | drop palm sleepy purr
Admiral Chomp | tide | 7898c0 284078 | drop fins sailor muzzle dots teeth
Baroness Ink | tide | c858a8 ffd23f | sheet crown spots lashes smirk
Coral | tide | ffa898 ff6888 | round antlers shiny smile blush
Professor Conch | tide | e8d0b0 b888e0 | pear shell glasses dots oh
Minnow | tide | a8e0f8 58a8f0 | wide fins shiny tongue
""",
    "volcano": """
Scorch | ember | ff6830 ffd23f | drop flame bright grin
Clinker | ember | 605058 ff7828 | gem cracks glow zigzag
Imp | ember | e83848 482838 | round horns batwings slit smirk
Ash | shade | a098a0 ff7828 | cloud sleepy oh freckles
Newt | ember | ff9848 ffe060 | wide fins spots goggly tongue
Sulphur | spark | e0e048 a87828 | spiky candle three flat
Sir Slag | ember | 887880 d04828 | block viking cracks cyclops teeth
Magmadon | ember | c83020 ffb028 | pear horns batwings flame snout slit fang
Pumice | frost | d8d0d0 ff7828 | round hardhat spots dots smile
Smithy | ember | d88860 504858 | block goggles beard bright grin
Toasty | ember | fff0d8 d89048 | block flame shiny purr blush
""",
    "clouds": """
Nimbus | tide | c8d8f8 78a8f8 | cloud dots flat blush
Zephyr | frost | d0f8f0 ffffff | drop feathers sleepy oh
Cherub | spark | ffd8c0 ffe060 | round feathers halo shiny smirk
Kite | ember | ff7888 58c8f8 | gem bow stripes bright grin
Whirly | leaf | a0e088 ff5868 | egg propeller goggly buck
Drizzle | tide | 6898e8 c8d8f8 | drop tuft sleepy zigzag
Ace Albatross | frost | f0f0e8 a86838 | pear feathers goggles scarf beak sleepy
Thunderhead | spark | 7878a8 ffe838 | cloud bolt beard glow teeth
Sunny | spark | ffe060 ff9828 | round mane shiny grin blush
Iris | tide | f0c8ff 68d8c8 | cloud halo lashes purr
Postie | leaf | b8b0d8 3f6fd8 | round feathers cap beak dots
""",
    "bamboo": """
Shoot | leaf | b0dc70 68a840 | drop stripes dots flat
Tanuki | shade | b88858 68c858 | round bear sprout mask button bright purr
Koi | tide | fff4ec ff6838 | egg fins spots goggly oh
Lampion | ember | ff5848 ffd23f | wide candle stripes cyclops tongue
Mochi | frost | fff0f4 98d878 | jelly sprout dots purr blush
Shuriken | shade | 586080 e8483f | star scarf slit flat
Master Panda | leaf | f8f8f0 484058 | wide bear acorn mask button bright flat
Kitsune | ember | fff0e0 f04838 | gem cat mane whiskers button slit smirk
Blossom | leaf | ffe0e8 ff8fb8 | round petals lashes smile
Old Tortoise | tide | 98b878 a87848 | jelly acorn beard sleepy smile
Matcha | leaf | a8c860 fff0d8 | wide bunny shiny oh blush
""",
    "swamp": """
Croak | leaf | 68b848 ffb0d0 | wide bear flower goggly tongue
Skeeter | shade | 988878 e8483f | drop wings carrot three flat
Sludge | shade | 788848 b8e048 | jelly spots cyclops zigzag
Will | spark | b8ffb0 48e8b0 | sheet flame glow smirk
Crawdad | tide | c85848 e8b878 | egg claws antennae dots teeth
Cattail | leaf | 987048 88b848 | egg cat sprout sleepy purr
Gator Gumbo | tide | 488858 f0e8d0 | wide chef snout slit teeth
Granny Bog | shade | 88a070 485838 | pear floppy witch spots carrot goggly buck
Banjo | leaf | 90d070 d8b060 | wide cowboy shiny grin
Lily | tide | c8f0d8 ff9fd0 | round fins flower lashes smile
Peat | shade | 786050 88c848 | cloud mushroom dots smile
""",
    "neon": """
Pixel | spark | 58f0c8 ff48b0 | block antennae glow flat
Glitch | shade | e858f0 58f0f0 | gem stitches three zigzag
Boombox | spark | 787898 ff48b0 | wide headphones rivets bright grin
Tagger | ember | ff8868 48e0f8 | egg cap scarf sleepy smirk
Alley | shade | 8888d8 b8f848 | round cat mohawk slit fang
Slushie | frost | 68c8ff ff5878 | jelly cherry goggly tongue
Bouncer | shade | 685888 ffd23f | block bowtie tusks patch dots flat
DJ Megawatt | spark | f8f048 b838f0 | star headphones glow grin
Noodle | ember | ffe0a0 f04838 | round chef dots tongue blush
Roxy | spark | ff98d0 48e0f8 | egg mohawk lashes grin
Cabbie | tide | 78b0d8 ffc21f | pear cap moustache bright smile
""",
    "caves": """
Quartz | frost | f0d8ff ffffff | gem crystals dots smile
Geode | shade | 887890 d078ff | round crystals cracks cyclops oh
Drip | tide | 78d8e0 b8f8ff | drop crystals goggly flat
Echo | shade | b078b8 ffc0e0 | wide mouse batwings dots fang
Nugget | spark | ffc838 fff0a0 | gem freckles shiny grin
Ruby | ember | f03868 ffb0c8 | gem bow lashes smirk
Pickaxe Pete | leaf | d8a080 f08828 | pear hardhat beard goggly buck
Empress Prism | frost | b0f0ff e088ff | star crown three smirk blush
Glowworm | spark | d0f890 68f0e0 | egg bulb stripes shiny smile
Pebble | leaf | a8a8a0 78c868 | wide sprout cracks dots purr
Opal | frost | e0fff8 ffa8e0 | egg crystals lashes oh
""",
    "fair": """
Juggles | spark | fff0e8 f04858 | round jester clown goggly grin
Popcorn | ember | fff4c0 f04858 | cloud bowtie goggly oh
Balloony | frost | 68b8ff ffe060 | egg bow dots tongue
Mime | shade | f8f8ff 383050 | egg cap scarf lashes flat
Flipper | tide | 8898b8 f04858 | drop jester whiskers button shiny purr
Peanut | leaf | b8b0c8 f04858 | wide mouse fez tusks bright smile
Strongman Stan | ember | f0a880 383050 | block stripes moustache dots teeth
Ringmaster Roar | ember | ffc060 c85028 | round mane tophat bowtie button slit fang
Madame Zora | shade | d8a8e8 30b8a8 | pear fez scarf three smile
Tickets | spark | ffd0a0 38a8e8 | egg propeller freckles bright buck
Trapeze | frost | ffd8f0 a868f0 | star feathers lashes grin
""",
    "autumn": """
Maple | ember | f06838 ffb838 | star sprout bright smile
Conker | leaf | 985030 a8c848 | spiky acorn goggly grin
Crow | shade | 484868 e8c060 | drop feathers cowboy beak slit
Pippin | leaf | f05050 78c848 | round sprout muzzle dots buck
Nutkin | ember | d88040 fff0d8 | pear cat tuft whiskers shiny buck
Gust | frost | d8e0d8 f09838 | cloud sprout goggly oh
Scarecrow | shade | e8c888 885838 | round witch stitches carrot hollow zigzag
Stag of Ages | leaf | a87048 ffe0a8 | egg antlers crown button glow flat
Hazel | leaf | e0b080 d85838 | round acorn scarf lashes smile
Cider | tide | f0c858 b84830 | pear cherry sleepy grin blush
Quill | ember | b89070 f0d8b0 | spiky glasses button dots smile
""",
    "glacier": """
Floe | frost | c8f0ff 68a8e8 | block cracks sleepy flat
Narwhal | tide | 88b0e0 fff0c8 | wide fins unicorn dots smile
Husky | frost | 98a8c8 e8483f | round cat muzzle button bright tongue
Borealis | spark | 78f8c0 c878ff | sheet crystals glow oh
Puffin | tide | 404868 ff7838 | round feathers muzzle beak sleepy
Frostbite | frost | 68a0f0 e0f8ff | spiky horns slit fang
Wally Tusk | frost | b89888 6888c8 | wide viking tusks whiskers button sleepy flat
Queen Rime | frost | e0f4ff 88d8ff | drop mane crown lashes flat
Nanook | frost | fffaf0 38b8a8 | pear bear beanie button dots smile
Kindle | ember | ffb068 ff5838 | jelly candle scarf shiny smile
Dr Core | tide | a0d0e0 f08838 | block beanie glasses bright oh
""",
    "moon": """
Blip | leaf | 88f078 f878d8 | egg antennae three smile
Crater | frost | d0d0d8 9898b0 | round spots sleepy oh
Comet | ember | a8e0ff ff9838 | round flame goggly grin
Sputnik | spark | c0c8d8 f04858 | round antennae bolts cyclops oh
Void | shade | 403068 b878ff | jelly halo glow flat
Twinkle | spark | fff090 ffffff | star halo shiny purr
Major Cheddar | spark | ffc848 c8d0e0 | gem mouse goggles spots bright buck
The Eclipse | shade | 383050 ffc848 | round mane cyclops teeth
Luna | frost | e8e0ff 8878e8 | egg bunny halo lashes purr
Rover | spark | e0d8c8 f08838 | block floppy bulb button bright tongue
Stardust | shade | d898f8 fff090 | cloud unicorn shiny smile
""",
    "opera": """
Heckler | ember | e87868 584068 | pear tophat goggly tongue
Stagefright | frost | b8d0f0 7888c8 | sheet tuft goggly zigzag
Tragedy | tide | e8e8f8 4868c8 | egg jester hollow oh
Comedy | spark | ffe088 c83868 | egg jester hollow grin
Sandbag | leaf | c0a878 786048 | pear stitches patch dots flat
Blackout | shade | 484060 ffe060 | spiky bulb glow fang
The Diva | frost | ffc8c0 ffd23f | pear viking lashes oh blush
The Critic | shade | 9888b8 302848 | gem horns tophat monocle moustache slit teeth
Usher | ember | f0b890 c82848 | round fez bowtie dots smile
Maestro | tide | c0d8e8 f8f8ff | egg mane bowtie sleepy smirk
Ovation | spark | ffd860 f04868 | star crown shiny grin blush
""",
}
