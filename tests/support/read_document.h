#pragma once

#include "tests/support/test_python.h"

namespace retort::testing {

/// A PDF's text and then "[picture]" for each of its raster pictures. For a Word file, a line for each paragraph, as
/// "Style: text", and for each row, as "a | b"; then the names of its equations' elements, fields and outside targets.
inline QString readDocument(const QString& path)
{
    return runTestPython({"-c", R"py(
import sys
if sys.argv[1].endswith('.pdf'):
    import pypdfium2
    for page in pypdfium2.PdfDocument(sys.argv[1]):
        print(page.get_textpage().get_text_range().replace('\r', ''))
        print('[picture]' * sum(part.type == 3 for part in page.get_objects()))
    sys.exit()
import docx
document = docx.Document(sys.argv[1])
for block in document.iter_inner_content():
    if hasattr(block, 'rows'):
        for row in block.rows:
            print(' | '.join(cell.text for cell in row.cells))
    else:
        style = 'Item' if block._p.xpath('w:pPr/w:numPr') else block.style.name
        print(f'{style}: {block.text}' + '[picture]' * len(block._p.xpath('.//w:drawing')))
body = document.element.body
print('Equations:', *(part.tag.split('}')[1] for part in body.xpath('.//m:f | .//m:nary | .//m:sSup')))
print('Fields:', len(body.xpath('.//w:fldSimple | .//w:fldChar')))
print('Outside:', *(link.target_ref for link in document.part.rels.values() if link.is_external))
)py",
                          path},
                         QDir::tempPath(), "python");
}

} // namespace retort::testing
