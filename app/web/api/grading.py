"""Exercises and grades."""

from fastapi import APIRouter

router = APIRouter()
