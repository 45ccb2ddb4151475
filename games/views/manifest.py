from django.http import HttpRequest, JsonResponse


def manifest(request: HttpRequest) -> JsonResponse:
    return JsonResponse({})
