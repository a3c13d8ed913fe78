"""The practice page."""

from fastapi import APIRouter

router = APIRouter()
