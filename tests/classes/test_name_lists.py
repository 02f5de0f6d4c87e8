"""A class list gives the same names however it was typed or copied."""

import doctest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.classes import name_lists
from cardsite.classes.name_lists import Layout, UnclearLayout, read_name_list
from cardsite.players.details import name_key
from cardsite.refusals import Refusal

NAMES = ["Ann Lee", "Zoë O'Neil", "Ben Ng-Ito"]
LISTS = {
    "lines": "Ann Lee\nZoë O'Neil\nBen Ng-Ito",
    "loose": "\r\n Ann  Lee \r\n\r\nZoë\xa0O'Neil\t\r\n\u200eBen Ng-Ito\r\n",
    "numbered": "1. Ann Lee\n2) Zoë O'Neil\n10 - Ben Ng-Ito",
    "word's numbers": "1.\tAnn Lee\n2.\tZoë O'Neil\n3.\tBen Ng-Ito",
    "bullets": "• Ann Lee\n- Zoë O'Neil\n\uf0b7\tBen Ng-Ito",
    "one line": "Ann Lee, Zoë O'Neil, Ben Ng-Ito",
    "a sentence": "Ann Lee, Zoë O'Neil and Ben Ng-Ito",
    "dated": "4 May 2027\n1: Ann Lee\nZoë O'Neil\nBen Ng-Ito\n3 pupils",
    "emails": "Ann Lee a@x.org\nZoë O'Neil (z@x.org)\nBen Ng-Ito",
    "surnames": "Surname,House\nAnn Lee,Red\nZoë O'Neil,Red\nBen Ng-Ito,",
    "semicolons": "Ann Lee; Zoë O'Neil; Ben Ng-Ito\n",
    "a row": "Ann Lee\tZoë O'Neil\tBen Ng-Ito",
    "trailing commas": "Ann Lee,\nZoë O'Neil,\nBen Ng-Ito",
    "recipients": (
        'Ann Lee <a@x.org>; "Zoë O\'Neil" <z@x.org>, Ben Ng-Ito <b@x.org>'
    ),
    "heading": "Pupils:\nAnn Lee\nZoë O'Neil\nBen Ng-Ito",
    "title": "Class 7B\n\nAnn Lee\nZoë O'Neil\nBen Ng-Ito\nTotal: 3",
    "other cells": (
        "1\tAnn Lee\t7B\ta@x.org\n2\tZoë O'Neil\t7B\tz@x.org\n"
        "3\tBen Ng-Ito\t7B\t2012-01-02"
    ),
    "columns": (
        "Autumn\n\nSURNAME;First_Name;House\nLee;Ann;Red\nO'Neil;Zoë;Red\n"
        "SURNAME;First_Name;House\nNg-Ito;Ben"
    ),
    "the school's name": (
        "Hillside Academy\nComputing with Mr Patel\nAnn Lee\nZoë O'Neil\n"
        "Ben Ng-Ito\nPage 1 of 1\nPrinted by jpatel"
    ),
    "a title over numbers": "Owls\n1. Ann Lee\n2. Zoë O'Neil\n3. Ben Ng-Ito",
    "a title over columns": (
        "Owls\nAnn Lee\tF\t8B\nZoë O'Neil\tF\t8B\nBen Ng-Ito\tM\t8B"
    ),
    "a title on each page": (
        "Owls\nSurname Forename\tReg\nAnn Lee\t8B\nZoë O'Neil\t8B\n"
        "Owls\nSurname Forename\tReg\nBen Ng-Ito\t8B"
    ),
    "a mark book": (
        "Last Name,First Name,Quiz\nDate,,4-Sep\nPoints,,10\n"
        "Class average,,7\nLee,Ann,8\nO'Neil,Zoë,6\nNg-Ito,Ben,"
    ),
    "preferred names": (
        "Legal Surname,Legal Forename,Preferred Forename\nLee,Annabel,Ann\n"
        "O'Neil,Zoë,\nNg-Ito,Benjamin,Ben"
    ),
    "whole names": (
        "Student ID,Student name,Parent name\nS1,Ann Lee,Al Lee\n"
        "S2,Zoë O'Neil,Di O'Neil\nS3,Ben Ng-Ito,Jo Ng"
    ),
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_gives_its_names(kind):
    assert read_name_list(LISTS[kind]).names == NAMES


def test_what_is_left_out_is_reported():
    assert read_name_list(LISTS["title"]).skipped == ["Class 7B", "Total: 3"]
    assert read_name_list(LISTS["columns"]).skipped == ["Autumn"]


@pytest.mark.parametrize(
    "text",
    [
        "Lee, Ann\nNg, Ben",
        "Lee\tAnn\nNg\tBen",
        "Name\nLee, Ann\nNg, Ben",
        'Name,House\n"Lee, Ann",Red\n"Ng, Ben",Red',
        "Lee, Ann; Ng, Ben",
        "Owls\nLee, Ann\nNg, Ben",
        "Name (Last, First)\tGrade\nLee, Ann\t8\nNg, Ben\t8",
        '"Lee, Ann" <a@x.org>; "Ng, Ben" <b@x.org>',
    ],
)
def test_two_names_on_a_line_are_asked_about(text):
    with pytest.raises(UnclearLayout, match="Lee, Ann"):
        read_name_list(text)
    assert [read_name_list(text, layout).names for layout in Layout] == [
        ["Lee Ann", "Ng Ben"],
        ["Ann Lee", "Ben Ng"],
        ["Lee", "Ann", "Ng", "Ben"],
        ["Lee", "Ng"],
    ]


def test_a_comma_within_half_of_a_name_parts_nobody():
    text = 'Last Name,First Name\n"Smith, Jr.",Bob\nLee,Ann'
    assert read_name_list(text).names == ["Bob Smith Jr.", "Ann Lee"]


def test_a_comma_that_shifts_the_columns_is_refused():
    with pytest.raises(Refusal, match="more cells than the headings"):
        read_name_list("Name,House\nLee, Ann,Red\nNg, Ben,Red")


def test_two_sams_are_two_pupils():
    listed = read_name_list("Sam\nSAM\nSam 2\n李\n=Al")
    assert listed.names == ["Sam", "SAM 3", "Sam 2", "李", "=Al"]
    assert listed.numbered == ["SAM 3"]


def test_a_pupil_named_like_a_heading_drops_nobody():
    text = "Ann\tLee\nBen\tLast\nCy\tChild"
    names = read_name_list(text, Layout.FIRST_LAST).names
    assert names == ["Ann Lee", "Ben Last", "Cy Child"]


def test_a_name_with_a_word_of_a_title_in_it_is_kept():
    names = ["Jimmy Page", "Page", "Termeh Date", "Mr Patel", "M"]
    assert read_name_list("\n".join(names)).names == names


@pytest.mark.parametrize("text", ["Name\n", "a@x.org\n12", "Al\n" * 501])
def test_no_names_or_too_many_are_refused(text):
    with pytest.raises(Refusal, match="1 to 500 names"):
        read_name_list(text)


@given(st.lists(st.sampled_from(["Sam", "sam", "Sam 2", "Al"]), min_size=1))
def test_every_line_becomes_a_name_of_its_own(lines):
    names = read_name_list("\n".join(lines)).names
    assert len(set(map(name_key, names))) == len(lines)


def test_the_modules_example():
    assert doctest.testmod(name_lists) == (0, 1)
