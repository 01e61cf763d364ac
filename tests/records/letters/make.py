"""Makes this folder's files from letter.fodt and sheet.fods, with real programs. Everyone in them is invented.

Needs LibreOffice, pdftoppm, and `pip install pillow pyarrow reportlab`.
"""

import datetime
import os
import subprocess
import tempfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from PIL import Image
from reportlab.pdfgen.canvas import Canvas


def convert():
    for source, endings in (("letter.fodt", "docx odt pdf rtf"), ("sheet.fods", "xlsx xls ods")):
        for ending in endings.split():
            subprocess.run(["soffice", "--headless", "--convert-to", ending, source], check=True)


def scan():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["pdftoppm", "-r", "200", "-gray", "-singlefile", "letter.pdf", f"{folder}/page"], check=True)
        page = Image.open(f"{folder}/page.pgm").crop((0, 0, 1654, 800))

    def black_and_white(picture):
        return picture.point(lambda grey: 255 if grey > 160 else 0).convert("1")

    black_and_white(page).save("scan.pdf", resolution=200, title="", author="Odile Larkrise")
    black_and_white(page.rotate(90, expand=True)).save("sideways.png")
    # A standard fax: 98 lines to the inch, and its second page fed upside down
    first, second = (black_and_white(side.resize((1654, 392))) for side in (page, page.rotate(180)))
    first.save("fax.tif", compression="group4", dpi=(200, 98), save_all=True, append_images=[second])


def conceal():
    page = Canvas("concealed.pdf", invariant=True)
    page.drawString(72, 760, "Cough for three days.")
    page.drawString(72, 740, "Known epilepsy.")
    page.rect(70, 736, 120, 14, fill=True)
    page.rect(70, 696, 120, 16, fill=True)
    page.setFillGray(1)
    page.drawString(72, 720, "Known gout.")
    page.drawString(72, 700, "Medication")
    page.setFillGray(0)
    page.drawString(72, 680, "Aspirin")
    page.line(40, 683, 550, 683)
    unpainted = page.beginText(72, 660)
    unpainted.setTextRenderMode(3)
    unpainted.textLine("Known asthma.")
    page.drawText(unpainted)
    page.save()
    locked = Canvas("locked.pdf", invariant=True, encrypt="secret")
    locked.drawString(72, 760, "Cough.")
    locked.save()


def form():
    page = Canvas("form.pdf", invariant=True)
    for height, (label, value) in {760: ("Surname:", "Brook"), 735: ("Hospital number:", "48213")}.items():
        page.drawString(72, height, label)
        page.acroForm.textfield(name=label, value=value, x=200, y=height - 5, width=150, height=18)
    for height, (caption, is_ticked) in {710: ("Gout", False), 690: ("Asthma", True)}.items():
        page.drawString(92, height, caption)
        page.acroForm.checkbox(name=caption, checked=is_ticked, x=72, y=height - 2, size=12)
    page.drawString(72, 650, "Please see her.")
    page.save()


def warehouse():
    columns = {
        "note_id": pa.array([1, 2], pa.int32()),
        "person_id": pa.array([9007199254740993, None]),
        "note_date": pa.array([datetime.date(2024, 3, 5), None]),
        "note_text": pa.array(["Ménière disease.\nNo fever.", "Gout."], pa.large_string()),
        "care_site_name": pa.array(["North", "North"]).dictionary_encode(),
        "labels": [["ear", "balance"], []],
        "provider": [{"name": "Odile Larkrise"}, None],
    }
    pq.write_table(pa.table(columns), "note.parquet", compression="zstd", row_group_size=1, write_page_checksum=True)


if __name__ == "__main__":
    os.chdir(Path(__file__).parent)
    convert()
    scan()
    conceal()
    form()
    warehouse()
