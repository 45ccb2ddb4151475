"""Requests and sockets: views, forms, cookies and limits."""
