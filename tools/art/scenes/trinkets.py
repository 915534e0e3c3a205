"""Small things, drawn pixel by pixel. Capital letters are inks that glow."""

import numpy as np

from tools.art.kit import Sprite, canvas, rgb
from tools.art.scenes.sketch import Sketch, piece

_INK_LIST = """
k 1b1820  d 3d3f4c  g 7d8494  s b9c2cf  w f1eee4  c e3d3a8  y e0ae45  o d9732e  r b8352f  m 6e2429
b 7a4a28  n 45291b  t b98a55  e 3f7a4c  f 23452f  u 3c66a8  v 232f55  a 9fd0d6  p e59aa5  l a87a2c
Y ffd98a  O ff8a3c  R ff4a3c  W fff6e0  T 5cf2d6  G 58c878
"""
_DRAWINGS = """
stubby .y../.n../bnn./tbnn/ccrc/ccrc/bnnn
empty .bnccn../ybbrrnn./.nnccnn.
rye .k./.l./.l./yll/ycl/ccc/crc/yll/lll
gin .s./.e./.e./aef/eef/www/wuw/eef/eff
wine .y./.m./.m./.m./rmk/ccc/ccc/mmk/mmk
pop .r./.a./ann/bnn/rwr/bnn/bnn
glass www/yyl/yyl/yyl/.s.
tumbler a.a/a.a/yll/sss
cocktail ....e/aaaea/.aaa./..s../..s../.sss.
ashtray ....wwO/gdcdgs./.sggg..
cigarettes wwww/uuwu/uuuu
cup .wnnw../.wwwsw./.wwss../swwwwss
mug wnnw./wwwss/wwsss/wwss.
plate ..tyytc.../wwotyrbwww/.sswwwwss.
pie ..tyyyt../.tymymyt./sbtttttbs/.sssssss.
sandwich .cccc../.ppep../wccccww/.sssss.
ketchup .w./.r./.r./prm/www/rrm/rrm
shakers s.s/w.d/w.d
napkins .ww../swwsg/sddsg/sddsg/ssggg
phone ..kkkkkkkkk../.kdgsgddddddk/kddkk...kkddk/kkk.kkkkk.kkk/...kdgdddk.../..kddwwwddk../.kddwkskwdkk./
.kdkwwwwwkkk./.kkkkwwwkkkk./.kkkkkkkkkkk.
newspaper .wwwwwwwwww/.wkkkkwddws/wwgwgwwddw./wgwgwgwwws./sssssssss..
paper .wwwwww/.wggwws/wwwggw./wwwwws.
ledger wwwwwswwwww/wggcwswgggw/wgggwswgcgw/wwwwwswwwww/mmmmmmmmmmm
books ..uu...../rruu..ee./yruucceem/rryyccyem/rruucbeem/rruucceem/mmvvttffm
cards www.ww../wrw.wkrr/www.wwrr
chips rr..../ww.uu./rr.ww./mm.vvw
cash .eeeee./eeaeeae/ffffff.
photo yyyyyyy/yssnssy/ysnpnsy/ysnpnsy/ysuuusy/yuuuuuy/lllllll
trophy y.ywyl.l/yyywylll/y.yyyl.l/.yyyyll./...yl.../...yl.../..yyll../.nnnnnn./.nnccnn.
medal .s.s./swsgg/.ssg./..s../.ssg./nnnnn
candle .Y./.W./rOr/ROR/rRr/mmm
rose .rr./rprm/.mre/.e../.aa./.as./.as.
flowers .p.w.y./pwpwyoy/.pefey./..efe../..aas../..aas../..ass..
fern ...e..e...e.../.e..e.e..e..e./..ee.eef.e.e../e..eefeefee..e/.eeffeffeffee./e..efeffefe..e/
..e.oooobb.e../....tooobb..../.....oobb...../.....oobb.....
boots .dd..dd../.dk..dk../.dk..dk../.dkk.dkk./.kkkkkkkk
slippers .rrm..../rrccm.../...rrmm./..rrrccm
skates wws...wws../wgs...wgs../wwws..wwws./wwwww.wwwww/g..g..g..g./sssss.sssss
hat ...gggg.../..gsggdd../..kkkkkk../gggggggddd
toque ..w../.rrm./rrrmm/wwwss
shoe r....../rr...../mrr..../m.rrrrm
purse ..kkk../.k...k./rrryrrm/rrrrrmm/mmmmmmm
scarf ..ppw......./.pwppwp..pw./pp...ppwpp.p
thermos .ss./.sg./rrmm/ryrm/rrmm/ryrm/rrmm/ssgg
kettle ..kkkk.../.k....k../..sssg..s/.swssggs./.sssggg../.gggddd..
pot ...k.../.sssgg./kswsggs/kssggg./.ssggg./.sgggd.
bucket .gsssg./gdddddg/ssssggd/swssggd/.sssgd./.sssgd./.gggdd.
tin sssg/rrrm/rwwm/rrrm/sggd
jar .dd./assg/ayls/ayls/allg
vial .k./aas/www/bbn/bbn
basin wssssssw/wwaaaaws/.wwwwss.
towels .wwwwww./wwwwwwws/suuuuuus/wwwwwwws/ssssssss
bell ..k../.ywl./yyyll/kkkkk
puck .dd./kkkk
shards a...w..../..a....a./w....a..w
rock ...rrr.../...k...../.gssssgd./gswsssggd/dddddddkk/.gggggdd.
rock2 ...yyy.../...k...../.gssssgd./gswsssggd/dddddddkk/.gggggdd.
radio ..bbbbbbbbbb../.btttttttttbn./bbcncncbbYYYbn/bbncncnbbYOYbn/bbcncncbbbbbbn/bbncncnbcbbcbn/nnnnnnnnnnnnnn
typewriter ...wwwwww.../...wggwgw.../skkkkkkkkkks/.kdddddddkk./.kdkkkkkdkk./kkwkwkwkwkkk/kwkwkwkwkwkk/
kkkkkkkkkkkk
till ...kwwkwk..../..yyyyyyyl.../..ylllllll..s/.yywywywyll.s/.ywywywywllss/yyywywywyyll./lllllllllllb./
bbbbbyybbbbn./nnnnnnnnnnnn.
banker .fGGGGGGGf./fGGGGGGGGGf/.YWWWWWWWY./.....y...../.....y...../.....l...../...yyyll...
lantern ..ddd../.d...d./..rrm../.rYWYm./.rYWYm./.rOYOm./.rrrmm./rrrmmmm
flashlight ......sW/gsssssgW/......gW
bag ...kkkk.../.ddkddkdd./ddddyydddk/dkkkkkkkkk/dkkkkkkkkk/.kkkkkkkk.
record ..kkkk../kkdrrdkk/..kkkk..
hubcap ..sssg../swsggsgd/.gsssgd.
cocoa wbbbw../wwwwsss/wuuws.s/wwwwss./.sss...
carnation ......pw/eeeeeppp/..e...p.
sparrow .bb..../ykcbbnn/.ccbn../..n....
map caccacca/crrcacec/ccarrrca/tttttttt
mouse ...gg.g./p.gggggk/.ppddd..
"""
_INKS, _SHAPES = (
    dict(zip(w[::2], w[1::2], strict=True))
    for w in (_INK_LIST.split(), _DRAWINGS.replace("/\n", "/").split())
)


@piece
def trinket(name: str) -> Sprite:
    letters = np.array([list(row) for row in _SHAPES[name].split("/")])
    height, width = letters.shape
    image, glow = canvas(width, height), canvas(width, height)
    for letter, colour in _INKS.items():
        for target in (image, glow) if letter.isupper() else (image,):
            target[letters == letter] = (*rgb(colour), 255)
    return Sprite(image, glow if glow.any() else None, (width // 2, height))


def lay(s: Sketch, names: str, x: int, y: int, gap: int = 2, stagger: int = 0) -> None:
    """Set things in a row centred on x. A name of "-" leaves a space."""
    things = [None if name == "-" else trinket(name) for name in names.split()]
    widths = [thing.frames[0].image.shape[1] if thing else 4 for thing in things]
    left = x - (sum(widths) + gap * (len(widths) - 1)) // 2
    for index, (thing, width) in enumerate(zip(things, widths, strict=True)):
        if thing:
            foot = y - (0, stagger, stagger // 2)[index % 3]
            s.shade(s.box(left + 1, foot - 1, width, 2), 0.3)
            s.put(thing, left + width // 2, foot)
        left += width + gap


@piece
def clutter(names: str, gap: int = 2) -> Sketch:
    s = Sketch()
    lay(s, names, 0, 0, gap, stagger=3)
    return s
